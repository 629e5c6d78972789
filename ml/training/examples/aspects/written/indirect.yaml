# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
indirect:
  concepts:
    satisfaction:
      about: How pleased the customer is with the whole thing | Overall verdict, recommendation and coming back | Overall satisfaction
      words: overall | experience | recommend | again | regret
    quality:
      about: Materials, workmanship, taste, durability and results | How good the product or the work is | Quality
      words: quality | well made | broke | flimsy | lasts | taste
    staff:
      about: Employees, their manners and helpfulness | How the people there treat customers | Customer service
      words: staff | service | rude | helpful | waiter | manager
    price:
      about: Prices, charges and value for money | Whether it is worth what it costs | Cost
      words: price | expensive | cheap | value | bill | cost
    speed:
      about: Waiting times, delays and promptness | How quickly things arrive or get done | Speed
      words: fast | slow | wait | late | quick | delay
  reviews: |
    5 Not once have I regretted buying it. {satisfaction +3}
    1 Lovely boots, provided it never rains and you don't walk. {quality -3}
    5 The brownies are criminal. {quality +3} Somebody stop me. {satisfaction +3}
    1 Ordered for her birthday in March, made a nice Easter present the year after. {speed -3}
    4 I wouldn't call it expensive. {price +1}
    2 I wouldn't call the receptionist warm. {staff -2}
    5 Nothing was too much trouble for the girls on the ward. {staff +3}
    1 Everything was too much trouble for the man at the counter. {staff -3}
    5 Rang at 8, hot water by 9.15. {speed +3}
    2 The box was the sturdiest part. {quality -2}
    5 Ruined all other pizza for me {quality +3}
    1 Great place if you enjoy being invisible to waiters {staff -3}
    4 Came in braced for a horrible bill and it never materialised. {price +2}
    2 Had such high hopes after all the glowing reviews. {satisfaction -2}
    5 Third winter, still on the same pair. {quality +3}
    1 Third kettle since August. {quality -3}
    5 My only mistake was not switching years ago {satisfaction +3}
    2 The shop next door does the identical one for half. {price -2}
    5 The dealer wanted 900. These guys did it for 240. {price +3}
    1 I've seen glaciers with more get up and go than this queue. {speed -3}
    4 Not too shabby at all {satisfaction +2}
    2 Would have been a wonderful evening anywhere else. {satisfaction -2}
    5 stupidly fast delivery {speed +3}
    1 Thank you so much for the free hair in my soup. {quality -3}
    5 She stayed forty minutes past closing to find my mum's prescription. {staff +3}
    2 He never looked up from his phone. {staff -2}
    4 Won't break the bank {price +2} and doesn't feel like junk either. {quality +1}
    1 Bring a kidney to sell. {price -3}
    5 I tried hard to find something to moan about and failed. {satisfaction +3}
    1 I'd love to say something nice. {satisfaction -2}
    5 Dropped it off a ladder onto concrete. The concrete chipped. {quality +3}
    2 Went in the wash a large, came out fitting the cat. {quality -2}
    4 Barely had time to take my coat off before they called me {speed +2}
    1 Finished an entire novel in the waiting room. {speed -3}
    5 These speakers are sick, the bass is filthy {quality +3}
    2 Top marks to the photographer, because the real sofa looks nothing like that. {quality -2}
    5 No pressure, no sneering, no talking to my husband instead of me. {staff +3}
    1 A smile must cost extra here. {staff -2} Everything else does. {price -2}
    4 You could do a lot worse. {satisfaction +1}
    2 You could do a lot better. {satisfaction -2}
    5 No le puedo poner ni un pero. {satisfaction +3}
    1 Rapidísimos, solo tres meses para traer una silla. {speed -3}
    4 Da kann man echt nicht meckern. {satisfaction +2}
    2 Freundlich geht anders. {staff -2}
    5 Leur tarte au citron est une tuerie {quality +3}
    1 Aimable comme une porte de prison. {staff -3}
    5 Paid for itself in six weeks. {price +3}
    1 Best day with this printer was the day I took it to the tip. {satisfaction -3}
    5 If this place ever closes I'm moving town. {satisfaction +3}
    2 If only the stitching were as strong as the marketing. {quality -2}
    4 The wait was nowhere near as awful as people say. {speed +1}
    2 Express is a generous word for it. {speed -2}
    5 Dreaded it for months, and the dentist had me laughing in two minutes. {staff +3}
    1 Even the dog walked away from it. {quality -3}
    5 The kids, who hate everything, scraped their plates. {quality +3}
    1 Wonderful how they remember you exist once the invoice is due. {staff -2}
    5 It's a steal. {price +3}
    2 They saw me coming with that quote. {price -2}
    5 Bought one, then went back for four more for the family. {satisfaction +3}
    1 Booked five nights. Left after one. {satisfaction -3}
    4 The crew don't hang about. {speed +2}
    2 Nobody could accuse the kitchen of rushing. {speed -2}
    5 Makes my old one, which cost triple, look like a toy. {quality +3, price +2}
    2 My twenty year old one from a jumble sale cuts better. {quality -2}
    5 Couldn't have been kinder. {staff +3}
    1 Couldn't have cared less. {staff -3}
    4 didnt hate it, far from it {satisfaction +2}
    2 cant say i loved it {satisfaction -1}
    5 Not a drip, not a streak, not a missed corner. {quality +3}
    1 The roof now leaks in two places instead of one. {quality -3}
    5 Four of us ate and I had change from a twenty. {price +3}
    1 Nine euros. For tap water with a leaf in it. {price -3}
    5 Damn you for making me cry at my own wedding photos {quality +3}
    1 Highly recommended to my ex. {satisfaction -3}
    4 I'd hardly closed the laptop and the van was outside. {speed +3}
    2 By the time the mains came we weren't hungry any more. {speed -2}
    5 They talked me out of the dearer model. Who does that? {staff +3}
    2 I ended up explaining the product to the salesman. {staff -2}
    5 Dangerously addictive, send help {satisfaction +3}
    1 Well, that's two hours I won't get back. {satisfaction -2}
    5 Built like a tank. {quality +3}
    1 About as useful as a chocolate teapot. {quality -3}
    5 Caro? Nem um pouco. {price +2}
    1 Parabéns, conseguiram quebrar no primeiro dia de uso {quality -3}
    5 Non me ne sarei più andata. {satisfaction +3}
    2 Costa un occhio della testa. {price -2}
    5 Не успел глазом моргнуть, уже привезли. {speed +3}
    1 Спасибо за чудесные четыре часа в очереди. {speed -3}
    4 It's not that I had no doubts, but none of them survived the first week. {satisfaction +2}
    2 I really wanted to love this. {satisfaction -2}
    5 Without Dana on the desk we'd have slept at the airport. {staff +3}
    1 A simple sorry would have been nice. {staff -2}
    5 I'd have paid double and not blinked. {price +3}
    2 At a third of the price it would be a bargain. {price -2}
    5 The tent was the only one still standing in the morning. {quality +3}
    1 Waterproof, in the sense that the water never gets back out. {quality -3}
    4 Never had to chase them, never a day late. {speed +2}
    1 Still waiting. The baby the cot was for is now walking. {speed -3}
    5 wicked little barbers {satisfaction +3}
    2 It's certainly a hotel. {satisfaction -1}
    5 Puts the big chains to shame. {satisfaction +3}
    1 Makes my last provider look like saints, and I sued them. {satisfaction -3}
    4 The instructor never once made me feel stupid. {staff +2}
    1 Loved being called a liar in front of the whole shop. {staff -3}
    5 Looks like a dump from outside, and then the noodles arrive and you shut up. {quality +3}
    2 Gorgeous menu, gorgeous plates, and then you hear the microwave ping. {quality -2}
    4 No nasty surprises on the invoice. {price +2}
    1 The free quote turned out to be 85 quid. {price -3}
    5 I miss it already. {satisfaction +3}
    2 Once was plenty. {satisfaction -2}
    5 Passport photos done before my parking ticket had finished printing, more or less {speed +3}
    2 Could have walked there and fetched it myself. Twice. {speed -2}
    5 You can't tell where the dent was. {quality +3}
    1 I have worn a hat every day since the haircut. {quality -3}
    5 They know my dog's name and ask after his leg. {staff +3}
    2 Sorry to have interrupted your chat, ladies. {staff -2}
    4 Does not disappoint. {satisfaction +2}
    1 Never fails to disappoint. {satisfaction -3}
    5 Obscenely good coffee {quality +3} for silly little money {price +3}
    1 Premium price, {price -2} cracker toy engineering. {quality -3}
    4 Not the rip off I'd been warned about {price +1}
    2 My wallet is still in recovery. {price -2}
    5 Die Pommes sind der Wahnsinn, verboten lecker. {quality +3}
    1 Tolle Wertarbeit, hielt ganze zwei Tage. {quality -3}
    4 Pas mal du tout, {satisfaction +2} et on ne se ruine pas. {price +2}
    2 Il ne faut pas être pressé. {speed -2}
    5 やばい、箸が止まらない。{quality +3}
    2 二度目はないかな。{satisfaction -2}
    5 My back has stopped hurting for the first time since 2016. {quality +3}
    1 We moved to the floor at 3am and slept better. {quality -3}
    5 I hate how much I love this thing {satisfaction +3}
    1 Do yourself a favour and keep driving. {satisfaction -3}
    4 Told ten days, took three. {speed +3}
    2 Told three days, took nineteen. {speed -2}
    5 The driver carried all six boxes up four floors and refused a tip. {staff +3}
    1 The courier has a terrific throwing arm. {staff -2}
    5 Dirt cheap. {price +2}
    2 Not what you'd call a bargain {price -2}
    5 Wild horses couldn't drag me back to my old gym. {satisfaction +3}
    1 Wild horses couldn't drag me back here. {satisfaction -3}
    4 There's nothing flimsy about it. {quality +2}
    2 There's nothing luxury about it except the label. {quality -2}
    5 I was a nightmare customer and they didn't so much as sigh. {staff +3}
    2 Charming right up until I signed. {staff -2}
    4 What queue? In and out on my lunch break with time to eat. {speed +2}
    1 Their hold music and I have now been together longer than most marriages. {speed -3}
    5 Where has this been all my life {satisfaction +3}
    1 The highlight was the exit. {satisfaction -3}
    5 The band absolutely killed it. {quality +3}
    2 The steak put up a brave fight and won. {quality -2}
    5 I checked the receipt because I thought they'd forgotten to charge for something. They hadn't. {price +3}
    1 I assumed the total was the phone number. {price -3}
    4 I've no reason to look elsewhere. {satisfaction +2}
    2 It lives in the cupboard now. {satisfaction -2}
    5 My neighbour has been through three of the rival mower while mine just keeps going. {quality +3}
    2 They used to make these so well. {quality -2}
    5 Wish every garage had someone like Priit. {staff +3}
    2 Wish the vet had been half as gentle as the website promises. {staff -2}
    4 Hardly a long wait. {speed +1}
    2 Hardly the same day service on the sign. {speed -2}
    5 Sorry to my mother but their dumplings win. {quality +3}
    1 Prison food would be an upgrade. {quality -3}
    5 Está de muerte el arroz {quality +3} y tirado de precio {price +3}
    2 El camarero, la alegría de la huerta. Ni buenos días. {staff -2}
    4 Helemaal niet verkeerd. {satisfaction +2}
    1 Eens maar nooit weer. {satisfaction -3}
    5 Obsłudze nie można nic zarzucić. {staff +2}
    2 Szału nie ma, {satisfaction -1} a cena z kosmosu. {price -2}
    5 Please don't come here, I want to still be able to get a table. {satisfaction +3}
    1 Five stars for the nerve. {satisfaction -3}
    4 The cleaner is not unfriendly, just quiet, and she always remembers what we ask. {staff +1}
    2 Not rude exactly, but not one of them made us feel welcome. {staff -1}
    5 Two hundred washes and the black is still black. {quality +3}
    1 The non stick coating sticks beautifully to my eggs. {quality -3}
    5 They haven't raised my rate in seven years. {price +2}
    1 My reward for loyalty was a 60% rise. {price -3}
    5 Blink and the tyres are on. {speed +3}
    2 Snail mail would be offended by the comparison. {speed -2}
    5 I came to scoff and left with a membership. {satisfaction +3}
    2 Everyone raves about it and I'm still wondering why. {satisfaction -2}
    4 Haven't needed the warranty. {quality +2}
    1 Good thing the warranty is excellent, you'll be using it monthly. {quality -3}
    5 They bent over backwards for us. {staff +3}
    1 Passed from pillar to post, then given the cold shoulder. {staff -3}
    4 For once I didn't feel fleeced. {price +2}
    2 You're paying for the postcode. {price -2}
    5 insane detail on this model, just ridiculous {quality +3}
    1 Love the surprise feature where the handle comes off. {quality -3}
    5 Claim filed Monday, money in Tuesday. My last insurer took four months. {speed +3}
    2 The other firm had finished the whole street before ours unloaded the van. {speed -2}
    5 We'd booked next summer before we'd even checked out. {satisfaction +3}
    1 I paid the cancellation penalty with joy in my heart. {satisfaction -3}
    4 Not a bad word to say about the fitters. {staff +2}
    2 The less said about the manager the better. {staff -2}
    5 Thought it'd be cheap tat. Boy was I wrong. {quality +3}
    2 Thought a famous name meant a well made bag. Silly me. {quality -2}
    4 costs less than my bus fare {price +2}
    1 Flying abroad and having it done there would have been cheaper, hotel included. {price -3}
    5 You'll have to prise it from my cold dead hands. {satisfaction +3}
    1 Free to a good home. Or any home. {satisfaction -3}
    5 The locksmith beat my husband to the house, and he works round the corner. {speed +3}
    1 People who came in after us were paying when we got our bread. {speed -3}
    4 This knife doesn't mess around. {quality +2}
    2 It cuts butter, if the butter is warm. {quality -2}
    5 Fiyatı sudan ucuz, {price +3} ustalığa diyecek yok. {quality +3}
    1 Sağ olsunlar, yüzümüze bile bakmadılar. {staff -3}
    5 好吃到哭 {quality +3}
    1 真快啊，一碗面等了一个半小时。{speed -3}
    5 gila sih, baru pesan udah nyampe {speed +3}
    2 Der Preis ist ganz schön sportlich. {price -2}
    5 Only complaint: it ended. {satisfaction +3}
    2 I've had better times at the tax office. {satisfaction -2}
    5 My terrified son asked when he can go and see the nurse again. {staff +3}
    1 My daughter came out of the lesson in tears and the coach shrugged. {staff -3}
    4 Can't argue with a fiver. {price +2}
    2 Smaller jar, same price. Clever. {price -2}
    5 Strangers stop me to ask who did my nails. {quality +3}
    1 Had to hire a second plasterer to undo the first. {quality -3}
    4 No waiting around, no delays, none of the usual faff. {speed +2}
    2 Fast food, minus the fast. {speed -2}
    5 I don't do reviews, and yet here I am telling everybody to go. {satisfaction +3}
    1 One star is one more than they earned. {satisfaction -3}
    5 They make a mean burrito. {quality +2}
    2 The fresh flowers were fresh at some point, I'm sure. {quality -2}
    5 Lost my ticket, my fault entirely, and the guard just winked and printed another. {staff +3}
    2 Apparently asking for a fork is a personal insult. {staff -2}
    4 Hurts to pay it, until you realise it replaces three subscriptions and you're ahead. {price +2}
    2 Cheap to get in, then they charge for the towel, the locker and the shower. {price -2}
    5 Beats the pants off anything else I've tried. {satisfaction +3}
    2 Not a patch on the old place. {satisfaction -2}
    4 Not a squeak or a wobble after a year of teenagers. {quality +2}
    1 The lifetime bulb had a lifetime of eleven days. {quality -3}
    5 Scary how soon it turned up, were they parked outside? {speed +3}
    1 Next day delivery. They just don't say next to which day. {speed -3}
    4 I wouldn't say no to another stay. {satisfaction +2}
    2 I won't be rushing back. {satisfaction -2}
    5 The owner drove out on his day off with the missing screw. {staff +3}
    1 Customer care: two words, neither applies. {staff -3}
    5 How they make any money at these prices is beyond me. {price +3}
    1 Glad I could help fund the owner's yacht. {price -3}
    5 The ribs are to die for. {quality +3}
    2 Tastes like it was once shown a picture of a strawberry. {quality -2}
    4 Had they been any quicker I wouldn't have finished my tea. {speed +2}
    2 It would have been perfect had it come before the party. {speed -2}
    5 Rien à redire sur l'accueil, {staff +2} et ça n'a pas traîné. {speed +2}
    1 Bravo, 14 euros la feuille de salade. {price -3}
    5 O bolo é um absurdo de bom {quality +3}
    2 Atendimento nota dez, se for de zero a cem. {staff -2}
    4 Inte illa alls för den pengen. {price +2, satisfaction +2}
    1 Ноги моей там больше не будет. {satisfaction -3}
    5 Blew my sceptical little mind. {satisfaction +3}
    1 An unforgettable holiday, though I'm trying. {satisfaction -3}
    4 Never been fobbed off by anyone there. {staff +2}
    2 Three assistants, no customers, and I still had to go looking for help. {staff -2}
    5 Gran bought this pan in the seventies and I cook in it daily. {quality +3}
    2 Battery is great as long as you keep it plugged in. {quality -2}
    4 Undercut every other quote by a mile. {price +3}
    2 For that money I'd expect it to make the bed as well. {price -2}
    5 I no longer dread Mondays, and it's their fault. {satisfaction +3}
    2 Should have listened to the one star people. {satisfaction -2}
    5 Glasses were ready before I'd got round the supermarket. {speed +3}
    1 I press the power button, shower, have breakfast, and it's nearly booted. {speed -3}
    5 This drill is an absolute monster. {quality +3}
    1 The stain remover removed everything apart from the stain. {quality -3}
    5 If the waitress was having a bad day with that awful crowd, you'd never have known. {staff +2}
    1 Ten out of ten for eye rolling. {staff -3}
    4 Isn't overpriced, unlike everything else on that street. {price +2}
    2 Affordable, if you own an oil field. {price -2}
    4 It hasn't let me down yet. {satisfaction +2}
    2 Leaves a lot to be desired. {satisfaction -2}
    5 Forgot I was wearing them, twenty km and zero blisters. {quality +3}
    2 I can read the newspaper through these blackout curtains. {quality -2}
    4 So much for the horror stories about delays, mine took 48 hours. {speed +2}
    2 So much for priority handling, my case came out last. {speed -2}
    5 I'd give a sixth star if they let me. {satisfaction +3}
    1 Wouldn't take it again if they paid me. {satisfaction -3}
    5 Our guide was a total badass. {staff +3}
    2 The chatbot was the most human one I dealt with. {staff -2}
    5 Punches way above its price. {price +3, quality +2}
    2 Neither cheap nor, as it turns out, any good. {price -2, quality -2}
    5 Ni un minuto de espera, {speed +3} así da gusto. {satisfaction +2}
    1 Menuda joya, se descosió al sacarlo de la bolsa. {quality -3}
    5 Mica male il personale, si fanno in quattro. {staff +3}
    1 Complimenti, solo cinquanta minuti per un caffè. {speed -3}
    5 사장님이 미쳤어요, 이 가격에 이 양이라니 {price +3}
    2 Nou, goedkoop is anders. {price -2}
    5 We drive past five other bakeries to get to this one. {satisfaction +3}
    2 We stopped for a sandwich on the way home from the tasting menu. {satisfaction -2}
    5 The inspector, who fails everybody, found nothing on their wiring. {quality +3}
    1 Car went in with one warning light and came out with three. {quality -3}
    4 Didn't treat me like a number. {staff +2}
    2 I'm sure they're lovely to their friends. {staff -2}
    4 The bill didn't sting. {price +1}
    1 The repair cost more than the machine did new. {price -3}
    5 No sooner ordered than eaten. {speed +2}
    2 Bring a packed lunch and a sleeping bag for the check in line. {speed -2}
    5 Not my first cruise, but the first I was sad to get off. {satisfaction +3}
    1 What a treat. Truly. Can't wait to never do that again. {satisfaction -3}
    4 You'd never guess it was second hand. {quality +2}
    2 Solid oak has never looked so much like cardboard. {quality -2}
    5 Turned up filthy and soaked at midnight and they made us soup. {staff +3}
    1 She watched my father struggle with the door and carried on typing. {staff -3}
    5 Cut my bill in half, {price +3} kicking myself for waiting so long. {satisfaction +3}
    2 The discount is amazing until you see they raised it the week before. {price -2}
    4 Slow is the last thing I'd call them. {speed +2}
    2 Prompt is not the word that springs to mind. {speed -2}
    5 shut up and take my money {satisfaction +3}
    1 thanks i hate it {satisfaction -3}
    5 Killed every weed, destroyed the moss, nothing survived. {quality +3}
    1 The mice seem to be thriving on it. {quality -3}
    4 Whatever they pay that lad on the till, it isn't enough. {staff +3}
    2 Would it kill them to say hello? {staff -2}
    4 I've spent more on a sandwich. {price +2}
    2 Cost an arm and a leg {price -2} and took its sweet time. {speed -2}
    4 Against all odds, no disasters. Might even use them again. {satisfaction +1}
    2 Started so promisingly, too. {satisfaction -2}
    5 Hat keine fünf Minuten gedauert, {speed +3} und arm wird man auch nicht. {price +2}
    2 Ça ne casse pas trois pattes à un canard. {satisfaction -1}
    5 Продавцы просто нереальные, возились со мной как с родной. {staff +3}
    1 wah kya quality hai, ek dhulai mein rang gayab {quality -3}
    5 Não troco por nada. {satisfaction +3}
    2 ما شاء الله على السرعة، شهر كامل عشان يوصل الطلب {speed -2}
    5 Thought the translation would need heavy fixing and didn't touch a comma. {quality +3}
    2 The noise cancelling does a fine job on the music. {quality -2}
    5 The council would still be looking for the form. This lot had it cleared by noon. {speed +3}
    1 Happy first anniversary to my open support ticket. {speed -3}
    5 Nobody there is ever less than gracious. {staff +3}
    2 The only polite one was the sign on the door. {staff -2}
    4 No frills, no fuss, no regrets. {satisfaction +2}
    2 Save your money and your Saturday. {satisfaction -2}
    5 Not cheap and nasty, {quality +2} just cheap. {price +2}
    1 They should wear masks when they hand you the bill. {price -3}
    5 Terrible news for my waistline that this opened next door. {satisfaction +3}
    2 Fine, if you've never had the real thing. {quality -2}
    5 I have never had a bad meal in this place. {quality +3}
    1 I have never had a good meal in this place. {quality -3}
    5 The nurses could not have been more patient with my father. {staff +3}
    2 The nurses could have been more patient with my father. {staff -2}
    5 I can't think of one reason not to book again. {satisfaction +3}
    1 I can't think of one reason to book again. {satisfaction -3}
    4 For a haircut in town, the price is not unreasonable. {price +1}
    2 For a haircut in town, the price is not reasonable. {price -2}
    5 Not one of my parcels has ever turned up late. {speed +3}
    1 Not one of my parcels has ever turned up on time. {speed -3}
    5 This bakery never fails to make my Saturday morning. {satisfaction +3}
    1 This airline never fails to ruin my Saturday morning. {satisfaction -3}
    4 Nobody at the desk made me feel stupid for asking. {staff +2}
    2 Nobody at the desk made me feel welcome for asking. {staff -2}
    5 There isn't a weak chapter in the whole book. {quality +3}
    1 There isn't a strong chapter in the whole book. {quality -3}
    4 I can't say I was disappointed with our stay. {satisfaction +1}
    2 I can't say I was delighted with our stay. {satisfaction -2}
    5 You won't find a better mattress at any shop. {quality +3}
    2 You will find a better mattress at any shop. {quality -2}
    5 At no point did I feel ripped off by the garage. {price +2}
    2 At no point did I feel the garage charged fairly. {price -2}
    5 There was nothing the porter wouldn't do for us. {staff +3}
    1 There was nothing the porter would do for us. {staff -3}
    5 It is impossible not to enjoy a day here. {satisfaction +3}
    1 It is just impossible to enjoy a day here. {satisfaction -3}
    4 Neither the zip nor the seams have given me trouble. {quality +2}
    2 Neither the zip nor the seams have held up well. {quality -2}
    5 Not a day goes by that I regret joining. {satisfaction +3}
    1 Not a day goes by that I don't regret joining. {satisfaction -3}
    4 Since the update the app no longer takes forever to open. {speed +2}
    2 Since the update the app no longer opens in a flash. {speed -2}
    5 I doubt anyone could have tiled that wall more neatly. {quality +3}
    1 I doubt anyone could have tiled that wall less neatly. {quality -3}
    5 We couldn't be happier that we chose this nursery. {satisfaction +3}
    1 We couldn't be happier that we left this nursery. {satisfaction -3}
    4 The driver was anything but rude to my elderly mother. {staff +2}
    2 The driver was anything but polite to my elderly mother. {staff -2}
    4 The monthly fee is far from outrageous for a gym. {price +1}
    2 The monthly fee is far from affordable for a gym. {price -2}
    5 The lad on the till bent over backwards for us. {staff +3}
    2 The lad on the till wouldn't lift a finger for us. {staff -2}
    4 Dinner for four didn't cost an arm and a leg. {price +2}
    2 Dinner for two cost us an arm and a leg. {price -2}
    5 At forty quid this little drill is an absolute steal. {price +3}
    1 At forty quid this little drill is daylight robbery. {price -3}
    5 The new blender is built like a brick outhouse. {quality +3}
    1 The new blender is built like a house of cards. {quality -3}
    5 They handled my claim in the blink of an eye. {speed +3}
    2 They handled my claim at the pace of a snail. {speed -2}
    5 Next time I'm in town I'll make a beeline for this place. {satisfaction +3}
    1 Next time I'm in town I'll give this place a wide berth. {satisfaction -3}
    5 Reception rolled out the red carpet when we arrived. {staff +3}
    2 Reception gave us the cold shoulder when we arrived. {staff -2}
    5 The chef knocked it out of the park with the lamb. {quality +3}
    2 The chef really phoned it in with the lamb. {quality -2}
    5 As campsites go, we hit the jackpot with this one. {satisfaction +3}
    2 As campsites go, we drew the short straw with this one. {satisfaction -2}
    4 The builders didn't cut a single corner on our roof. {quality +2}
    1 The builders didn't leave a corner uncut on our roof. {quality -3}
    4 The solicitors never dragged their feet over the paperwork. {speed +2}
    2 The solicitors took their own sweet time over the paperwork. {speed -2}
    5 You get these frames for a song at this optician. {price +3}
    2 You pay a pretty penny for frames at this optician. {price -2}
    5 Two years on, the washer is still going strong. {quality +2}
    2 Two months on, the washer has given up the ghost. {quality -2}
    5 I would sign up again at the drop of a hat. {satisfaction +3}
    1 I would gladly sign up again when hell freezes over. {satisfaction -3}
    5 The adviser went the extra mile on our mortgage. {staff +3}
    2 The adviser gave us the runaround on our mortgage. {staff -2}
    4 The fish pie is certainly nothing to sneeze at. {quality +2}
    2 The fish pie is certainly nothing to write home about. {quality -1}
    4 I have spent worse weekends than this one, I must say. {satisfaction +2}
    2 I have spent better weekends than this one, I must say. {satisfaction -2}
    4 The house red turned out to be not half bad. {quality +2}
    2 The house red turned out to be not much good. {quality -2}
    4 Three pounds for lunch is hardly going to bankrupt anybody. {price +2}
    2 Thirty pounds for lunch is hardly giving it away. {price -2}
    4 The removal men don't exactly hang about, do they. {speed +2}
    2 The removal men don't exactly hurry themselves, do they. {speed -2}
    4 Whoever made this guitar knows a thing or two about wood. {quality +2}
    2 Whoever made this guitar could learn a thing or two about wood. {quality -2}
    4 The manners of the crew leave little to be desired. {staff +2}
    2 The manners of the crew leave a little to be desired. {staff -1}
    4 I shan't be in any hurry to cancel my membership. {satisfaction +2}
    2 I shan't be in any hurry to renew my membership. {satisfaction -2}
    4 This was not the worst purchase I ever made. {satisfaction +1}
    2 This was not the wisest purchase I ever made. {satisfaction -2}
    1 Brilliant, the umbrella survived one whole gust of wind. {quality -3}
    5 Brilliant, the umbrella survived one whole winter of gales. {quality +3}
    1 Wow, only ninety minutes to bring out two sandwiches. {speed -3}
    5 Wow, only nine minutes to bring out twelve dinners. {speed +3}
    1 Special thanks to the agent who hung up while I cried. {staff -3}
    5 Special thanks to the agent who hung on while I cried. {staff +3}
    1 What a bargain, eleven euros for a glass of water. {price -3}
    5 What a bargain, eleven euros for three courses and wine. {price +3}
    1 I highly recommend this hotel to all my enemies. {satisfaction -3}
    5 I selfishly hide this hotel from all my friends. {satisfaction +3}
    1 Love how the paint comes off when you wipe it. {quality -3}
    5 Love how the dirt comes off when you wipe it. {quality +3}
    1 So kind of them to charge me extra for the towels. {price -2}
    5 So kind of them to charge me nothing for the towels. {price +2}
    1 These headphones are perfect if you only have one ear. {quality -3}
    5 These headphones are perfect even if you have fussy ears. {quality +3}
    1 Impressive how the waiter managed to forget all of us. {staff -3}
    5 Impressive how the waiter managed to remember all of us. {staff +3}
    1 Great job, the wedding flowers came the day after the wedding. {speed -3}
    5 Great job, the wedding flowers came the day after I ordered. {speed +3}
    5 How dare they make a cheesecake I can't stop eating. {quality +3}
    1 How dare they sell a cheesecake I can't even eat. {quality -3}
    5 Terrible news for my excuses, this gym makes me want to come. {satisfaction +3}
    1 Wonderful news for my sofa, this gym makes me want to stay home. {satisfaction -2}
    1 The tent does a superb job of keeping water in. {quality -3}
    5 The tent does a superb job of keeping water out. {quality +3}
    5 This vacuum makes my old one look like a toy. {quality +3}
    2 My old vacuum makes this one look like a toy. {quality -2}
    5 Other banks could learn some manners from the people here. {staff +3}
    2 The people here could learn some manners from other banks. {staff -2}
    5 They charge half of what my last accountant did. {price +3}
    2 My last accountant charged half of what they do. {price -2}
    5 After coming here I'll never go back to my old dentist. {satisfaction +3}
    2 After coming here I'll happily go back to my old dentist. {satisfaction -2}
    5 What takes other couriers a week takes them a day. {speed +3}
    2 What takes other couriers a day takes them a week. {speed -2}
    5 Their coffee puts the cafe across the road to shame. {quality +3}
    2 The cafe across the road puts their coffee to shame. {quality -2}
    5 I only realised how awful my previous provider was after switching. {satisfaction +2}
    2 I only realised how wonderful my previous provider was after switching. {satisfaction -2}
    5 The big brands can't hold a candle to this knife. {quality +3}
    2 This knife can't hold a candle to the big brands. {quality -2}
    4 Rude cashiers are something you only get at their other branch. {staff +2}
    2 Friendly cashiers are something you only get at their other branch. {staff -2}
    5 Anywhere else you would pay far more for these tyres. {price +2}
    2 Anywhere else you would pay far less for these tyres. {price -2}
    5 I wish I had found this salon ten years ago. {satisfaction +3}
    1 I wish I had never found this salon at all. {satisfaction -3}
    5 If only every receptionist were as kind as this one. {staff +3}
    2 If only this receptionist were as kind as every other. {staff -2}
    5 I would have paid double and still felt I'd won. {price +3}
    2 I could have paid half and still felt I'd lost. {price -2}
    5 Had I known what it was like, I'd have booked longer. {satisfaction +3}
    1 Had I known what it was like, I'd have booked elsewhere. {satisfaction -3}
    5 Without our guide the trip would have been a disaster. {staff +3}
    2 Without our guide the trip would have been a delight. {staff -3}
    5 I'd give them ten stars if the site let me. {satisfaction +3}
    1 I'd give them zero stars if the site let me. {satisfaction -3}
    5 Any other suitcase would have split open on that journey. {quality +3}
    2 Any other suitcase would have stayed intact on that journey. {quality -2}
    5 Had the locksmith been any quicker he'd have beaten my call. {speed +3}
    1 Had the locksmith been any slower I'd have died of old age. {speed -3}
    5 I wish my own cooking tasted like their curry. {quality +3}
    2 I wish their curry tasted like my own cooking. {quality -2}
    5 We were praying the cruise would never come to an end. {satisfaction +3}
    1 We were praying the cruise would soon come to an end. {satisfaction -3}
    5 The battery is at ninety percent after two days. {quality +3}
    1 The battery is at nine percent after two hours. {quality -3}
    5 They promised ten days and it came in two. {speed +3}
    2 They promised two days and it came in ten. {speed -2}
    5 The quote was 600 and the final bill was 450. {price +2}
    2 The quote was 450 and the final bill was 900. {price -3}
    5 I've had this car six years and seen the mechanic once. {quality +3}
    1 I've had this car one year and seen the mechanic six times. {quality -3}
    5 I sent one email and got three people offering to sort it. {staff +3}
    1 I sent three emails and not one person offered to sort it. {staff -3}
    5 We booked two nights and ended up staying seven. {satisfaction +3}
    1 We booked seven nights and ended up staying two. {satisfaction -3}
    5 Nineteen of the twenty bulbs I planted came up. {quality +2}
    1 Two of the twenty bulbs I planted came up. {quality -3}
    5 My call was picked up after about four seconds. {speed +3}
    1 My call was picked up after about four hours. {speed -3}
    5 Every plate at our table went back to the kitchen empty. {quality +3}
    1 Every plate at our table went back to the kitchen full. {quality -3}
    5 My premium went from 80 a month to 35. {price +3}
    2 My premium went from 35 a month to 80. {price -2}
    5 The manager saw us struggling with the pram and ran over. {staff +3}
    1 The manager saw us struggling with the pram and walked off. {staff -3}
    5 The flask was still steaming when I opened it at dusk. {quality +3}
    2 The flask was already cool when I opened it at ten. {quality -2}
    5 The refund hit my account before I got home. {speed +3}
    1 The refund hit my account eleven months after I got home. {speed -3}
    5 My daughter cries whenever it's time to leave this club. {satisfaction +3}
    1 My daughter cries whenever it's time to go to this club. {satisfaction -3}
    5 The ribs here are so good it should be illegal. {quality +3}
    1 The ribs here are so old it should be illegal. {quality -3}
    5 The band absolutely killed it from the first song. {quality +3}
    1 The band absolutely murdered my favourite song of theirs. {quality -3}
    5 This graphics card is a monster that destroys every game. {quality +3}
    1 This graphics card is a marvel that crashes every game. {quality -3}
    5 It's ridiculous how little they charge for all this. {price +3}
    1 It's amazing how much they charge for so little. {price -3}
    5 This novel wrecked me and I couldn't put it down. {quality +3}
    2 This novel cured my insomnia and I kept putting it down. {quality -2}
    5 The turnaround on my prints was scary, done within the hour. {speed +3}
    2 The turnaround on my prints was leisurely, done within the season. {speed -2}
    5 The meat falls apart the moment you touch it. {quality +3}
    1 The shelf falls apart the moment you touch it. {quality -3}
    5 The hosts spoiled us rotten for the entire week. {staff +3}
    1 The hosts spoiled the entire week for us all. {staff -3}
    5 This horror film made me scream and lose sleep. {quality +3}
    2 This horror film made me giggle and sleep soundly. {quality -2}
    5 This glue is a nightmare to pull apart once set. {quality +2}
    1 This glue is a breeze to pull apart once set. {quality -3}
    5 I expected a dump and found a little palace. {satisfaction +3}
    1 I expected a little palace and found a dump. {satisfaction -3}
    5 Everyone warned me the staff were rude, and everyone was wrong. {staff +2}
    2 Everyone told me the staff were lovely, and everyone was wrong. {staff -2}
    4 It looks flimsy in the photos but not in real life. {quality +2}
    2 It looks sturdy in the photos but not in real life. {quality -2}
    5 The long miserable queue I was dreading never happened. {speed +2}
    2 The quick easy check-in I was promised never happened. {speed -2}
    4 I assumed there would be nasty hidden fees, silly me. {price +2}
    2 I assumed the free trial would be free, silly me. {price -2}
    5 I was all set to hate this app and I just can't. {satisfaction +2}
    2 I was all set to love this app and I just can't. {satisfaction -2}
    4 The bread used to be dreadful, but those days are gone. {quality +2}
    2 The bread used to be glorious, but those days are gone. {quality -2}
    5 No hay ni un solo plato que no repetiría. {quality +3}
    1 No hay ni un solo plato que yo repetiría. {quality -3}
    5 La cena para dos nos salió por cuatro duros. {price +3}
    2 La cena para dos nos salió por un ojo de la cara. {price -2}
    5 Ojalá hubiera conocido esta academia mucho antes, la verdad. {satisfaction +3}
    1 Ojalá no hubiera conocido nunca esta academia, la verdad. {satisfaction -3}
    5 Qué maravilla, solo tardaron dos horas en instalar la fibra. {speed +3}
    1 Qué maravilla, solo tardaron dos meses en instalar la fibra. {speed -3}
    5 Über die Bedienung kann ich wirklich nichts Schlechtes sagen. {staff +2}
    2 Über die Bedienung kann ich wirklich nichts Gutes sagen. {staff -2}
    5 Der Akku hält drei Tage statt der versprochenen zwei. {quality +3}
    1 Der Akku hält drei Stunden statt der versprochenen zwölf. {quality -3}
    5 Von dieser Werkstatt kann sich die Konkurrenz eine Scheibe abschneiden. {satisfaction +3}
    2 Diese Werkstatt kann sich von der Konkurrenz eine Scheibe abschneiden. {satisfaction -2}
    5 Toll, das Paket war schon nach einem Tag da. {speed +3}
    1 Toll, das Paket war schon nach sieben Wochen da. {speed -3}
    4 Franchement, leur blanquette n'est pas mauvaise du tout. {quality +2}
    2 Franchement, leur blanquette n'est pas terrible du tout. {quality -2}
    5 J'ai eu ce vélo pour une bouchée de pain. {price +3}
    2 Ce vélo m'a coûté les yeux de la tête. {price -2}
    5 Mon seul regret est de ne pas être venu plus tôt. {satisfaction +3}
    1 Mon seul regret est de ne pas être parti plus tôt. {satisfaction -3}
    5 Il personale non ci ha mai fatto sentire di troppo. {staff +2}
    2 Il personale non ci ha mai fatto sentire i benvenuti. {staff -2}
    5 La carbonara di questo posto è la fine del mondo. {quality +3}
    2 La carbonara di questo posto non è certo la fine del mondo. {quality -1}
    5 Não vejo a hora de voltar para essa pousada. {satisfaction +3}
    1 Não via a hora de ir embora dessa pousada. {satisfaction -3}
    5 Parabéns, a pizza chegou em apenas quinze minutos. {speed +3}
    1 Parabéns, a pizza chegou em apenas três horas. {speed -3}
    4 De rekening viel achteraf reuze mee voor zo'n avond. {price +2}
    2 De rekening viel achteraf flink tegen voor zo'n avond. {price -2}
    5 I have yet to meet an unhelpful person at this library. {staff +3}
    1 I have yet to meet a helpful person at this library. {staff -3}
    5 The printer hasn't gone wrong once since I bought it. {quality +3}
    1 The printer hasn't worked properly once since I bought it. {quality -3}
    4 It's rare for this bus not to be on time. {speed +2}
    2 It's rare for this bus to be on time. {speed -2}
    5 Not a penny of what we paid was wasted. {price +3}
    1 Not a penny of what we paid was well spent. {price -3}
    5 I wouldn't hesitate to send my own mother here. {satisfaction +3}
    2 I would hesitate to send my own mother here. {satisfaction -2}
    4 Nothing about this jacket feels cheap or badly made. {quality +2}
    2 Nothing about this jacket feels premium or well made. {quality -2}
    5 The vet never left a question of ours unanswered. {staff +2}
    2 The vet never had a question of ours answered. {staff -2}
    5 No way am I ever shopping anywhere but here. {satisfaction +3}
    1 From now on I am shopping anywhere but here. {satisfaction -3}
    4 You can't accuse this plumber of being greedy with his rates. {price +2}
    2 You can't accuse this plumber of being modest with his rates. {price -2}
    4 We hardly ever have to wait at this surgery. {speed +2}
    2 We hardly ever get seen promptly at this surgery. {speed -2}
    5 I couldn't break this phone case if I tried. {quality +3}
    1 I couldn't make this phone case fit if I tried. {quality -2}
    5 The instructor was never once short of patience with me. {staff +3}
    2 The instructor was more than once short with me. {staff -2}
    5 I can't recommend this driving school enough to beginners. {satisfaction +3}
    2 I can't really recommend this driving school to beginners. {satisfaction -2}
    4 There's no denying the soup had plenty of flavour. {quality +2}
    2 There's no pretending the soup had plenty of flavour. {quality -2}
    5 This cottage ticked every box we had and then some. {satisfaction +3}
    2 This cottage missed every mark we had and then some. {satisfaction -3}
    5 The repair has held up like a champ all year. {quality +3}
    1 The repair held up like a chocolate teapot all week. {quality -3}
    5 The salesman treated us like royalty from start to finish. {staff +3}
    1 The salesman treated us like cattle from start to finish. {staff -3}
    4 The season ticket barely made a dent in my wallet. {price +2}
    2 The season ticket burned quite a hole in my wallet. {price -2}
    5 Our mains came out before you could say knife. {speed +3}
    1 We sat waiting for mains until the cows came home. {speed -3}
    5 I wouldn't swap this scooter for all the tea in China. {satisfaction +3}
    1 I wouldn't rent this scooter again for all the tea in China. {satisfaction -3}
    5 The sound from this little radio blew me away. {quality +3}
    2 The sound from this little radio left me cold. {quality -2}
    5 The pharmacist always has the time of day for you. {staff +2}
    2 The pharmacist won't give you the time of day. {staff -2}
    5 The sequel is head and shoulders above the first game. {quality +3}
    2 The sequel is not a patch on the first game. {quality -2}
    5 They could have taken us to the cleaners and didn't. {price +2}
    1 They could have given us a fair deal and didn't. {price -2}
    4 These boots have taken a beating and don't show it. {quality +2}
    2 These boots have had an easy life and don't show it. {quality -2}
    4 I won't be losing any sleep over the bill. {price +1}
    2 I needed a little sit down after the bill. {price -2}
    4 Our waitress was no slouch when it came to looking after us. {staff +2}
    2 Our waitress was no ray of sunshine when looking after us. {staff -2}
    4 I wouldn't say no to another week at this resort. {satisfaction +2}
    2 I wouldn't say yes to another week at this resort. {satisfaction -2}
    4 The finish on the table is far from shoddy. {quality +2}
    2 The finish on the table is somewhat short of flawless. {quality -2}
    4 Nobody could call the broadband here sluggish these days. {speed +2}
    2 Nobody could call the broadband here lightning fast these days. {speed -2}
    1 Fantastic, my waterproof watch has been defeated by drizzle. {quality -3}
    5 Fantastic, my cheap watch hasn't been defeated by the sea. {quality +3}
    1 Nice of the landlord to reply after a mere nine weeks. {speed -3}
    5 Nice of the landlord to reply after a mere nine minutes. {speed +3}
    1 I really enjoyed being laughed at by the shop assistant. {staff -3}
    5 I really enjoyed having a laugh with the shop assistant. {staff +2}
    1 How generous, a third price rise in one year. {price -3}
    5 How generous, a third year without one price rise. {price +3}
    1 The highlight of the festival was finding the exit. {satisfaction -3}
    5 The low point of the festival was having to leave. {satisfaction +3}
    1 The steak would make an excellent sole for a shoe. {quality -3}
    5 The steak would make a vegetarian question their life choices. {quality +3}
    1 Gold medal to the support team for dodging every question. {staff -3}
    5 Gold medal to the support team for tackling every question. {staff +3}
    1 Congratulations, you have just lost a customer for life. {satisfaction -3}
    5 Bad luck, you are stuck with this customer for life. {satisfaction +3}
    1 This pan is wonderful at holding on to eggs. {quality -2}
    5 Eggs have no hope of holding on to this pan. {quality +3}
    5 This tram gets me there long before I could walk it. {speed +2}
    2 I could walk it long before this tram gets me there. {speed -2}
    5 This cheap pair has outlived three of the designer ones. {quality +3}
    2 My cheap pair has outlived three of these designer ones. {quality -3}
    5 Their rivals must be hoping nobody hears about this place. {satisfaction +3}
    1 Their rivals must be hoping everybody tries this place once. {satisfaction -2}
    5 Unlike my last agent, this one actually listens to me. {staff +2}
    2 Unlike this agent, my last one actually listened to me. {staff -2}
    5 They make the discount supermarket look like a rip-off. {price +3}
    2 They make the airport shop look like a bargain. {price -3}
    5 I'd take their noodles over any fancy restaurant's any day. {quality +3}
    2 I'd take instant noodles over this fancy restaurant's any day. {quality -2}
    5 I moved all my accounts to them and never looked back. {satisfaction +3}
    1 I moved all my accounts from them and never looked back. {satisfaction -3}
    5 My old laptop would still be loading when this one's done. {speed +3}
    2 This laptop is still loading when my old one's done. {speed -2}
    5 If I lost this camera I'd buy another tomorrow. {satisfaction +3}
    2 If I lost this camera I'd be quietly relieved. {satisfaction -2}
    5 A lesser barber would have lost his temper with my toddler. {staff +3}
    2 A better barber would have kept his temper with my toddler. {staff -2}
    5 The course would be cheap at twice the price. {price +3}
    2 The course would be good value at a third of the price. {price -2}
    5 I wish all my furniture were made like this chair. {quality +3}
    2 I'm glad none of my other furniture is made like this chair. {quality -2}
    5 It would be nice if everyone delivered this promptly. {speed +2}
    2 It would be nice if they ever delivered promptly. {speed -2}
    5 If I could turn back time I'd pick this venue again. {satisfaction +3}
    1 If I could turn back time I'd pick another venue. {satisfaction -3}
    5 You would never guess the dress had ever been torn. {quality +3}
    1 You would never guess the dress had ever been cleaned. {quality -3}
    5 After fifty washes the shirt is the same colour. {quality +3}
    2 After one wash the shirt is a different colour. {quality -2}
    5 My appointment was at ten and I was out by quarter past. {speed +3}
    1 My appointment was at ten and I was called at three. {speed -3}
    5 Parking for the whole day came to two pounds. {price +3}
    1 Parking for half an hour came to twenty pounds. {price -3}
    5 The carers knew my mum's name after one day. {staff +3}
    1 The carers didn't know my mum's name after one year. {staff -3}
    5 I've ordered three more since the first one arrived. {satisfaction +3}
    2 It has sat in a drawer since the day it arrived. {satisfaction -2}
    5 We had four mice before the treatment and none after. {quality +3}
    1 We had four mice before the treatment and nine after. {quality -3}
    5 The roses were still standing on the fourteenth day. {quality +3}
    1 The roses were already bowing on the second day. {quality -2}
    5 The fitter took his shoes off and carried away the boxes. {staff +2}
    2 The fitter kept his boots on and left us the boxes. {staff -2}
    5 It took thirty seconds to back up all my photos. {speed +3}
    2 It took thirty hours to back up ten of my photos. {speed -3}
    5 The wifi reaches the shed at the end of the garden. {quality +3}
    2 The wifi reaches the end of the desk it sits on. {quality -2}
    5 These cookies are dangerous, the packet never survives the drive home. {quality +3}
    1 These cookies are safe with me, the packet survived untouched for months. {quality -2}
    5 My tattoo came out so sick that strangers stop me. {quality +3}
    1 My tattoo came out so interesting that strangers pity me. {quality -3}
    5 The girls at the front desk are disgustingly nice. {staff +3}
    1 The girls at the front desk are wonderfully uninterested. {staff -2}
    5 I'm hopelessly addicted to this stupid little puzzle game. {satisfaction +3}
    2 I'm happily cured of this cute little puzzle game. {satisfaction -2}
    5 This cleaner is brutal on grease and shows limescale no mercy. {quality +3}
    2 This cleaner is gentle on grease and kind to limescale. {quality -2}
    5 The comedian had me crying and in actual pain. {quality +3}
    2 The comedian had me resting in perfect peace and quiet. {quality -2}
    5 Their sale prices are insane, I thought it was a mistake. {price +3}
    1 Their new prices are incredible, I hoped it was a mistake. {price -3}
    5 I bought it as a joke and now use it daily. {satisfaction +3}
    2 I bought it to use daily and now it's a joke. {satisfaction -2}
    5 The owner looks grumpy and turns out to be a sweetheart. {staff +2}
    2 The owner looks a sweetheart and turns out to be grumpy. {staff -2}
    4 So much for the horror stories about slow shipping. {speed +2}
    2 So much for the proud boasts about speedy shipping. {speed -2}
    5 I kept waiting for the mower to fail and it never did. {quality +2}
    1 I kept waiting for the mower to work and it never did. {quality -3}
    5 I have no idea where the bad reviews come from. {satisfaction +2}
    2 I have no idea where the great reviews come from. {satisfaction -2}
    5 I feared the bill would be huge and laughed when I saw it. {price +2}
    2 I hoped the bill would be modest and gulped when I saw it. {price -2}
    5 I came in a sceptic and left a fan. {satisfaction +3}
    2 I came in a fan and left a sceptic. {satisfaction -2}
    5 They told me the stain was hopeless and then removed it. {quality +3}
    2 They told me the stain was easy and then spread it. {quality -2}
    5 Los camareros no pudieron ser más atentos con nosotros. {staff +3}
    2 Los camareros pudieron ser bastante más atentos con nosotros. {staff -2}
    5 Las croquetas de aquí están de muerte, en serio. {quality +3}
    2 Las croquetas de aquí no son nada del otro mundo. {quality -1}
    5 Esperaba lo peor de este hotel y me equivoqué. {satisfaction +2}
    2 Esperaba lo mejor de este hotel y me equivoqué. {satisfaction -2}
    5 Woanders hätte ich für die Brille das Doppelte bezahlt. {price +3}
    2 Woanders hätte ich für die Brille die Hälfte bezahlt. {price -2}
    5 Hätte ich diese Matratze doch bloß früher gekauft. {satisfaction +3}
    1 Hätte ich diese Matratze doch bloß nie gekauft. {satisfaction -3}
    4 Der Kuchen ist wirklich nicht von schlechten Eltern. {quality +2}
    2 Der Kuchen ist wirklich nicht das Gelbe vom Ei. {quality -2}
    5 Merci au vendeur qui nous a consacré une heure entière. {staff +3}
    1 Merci au vendeur qui nous a ignorés une heure entière. {staff -3}
    5 Annoncé sous trois semaines, le canapé est arrivé en trois jours. {speed +3}
    1 Annoncé sous trois jours, le canapé est arrivé en trois mois. {speed -3}
    5 Cet aspirateur n'a rien à envier aux grandes marques. {quality +3}
    2 Cet aspirateur a tout à envier aux grandes marques. {quality -2}
    5 Magari tutti gli alberghi fossero come questo qui. {satisfaction +3}
    2 Meno male che non tutti gli alberghi sono come questo. {satisfaction -2}
    5 Per tutto il pranzo abbiamo speso due lire. {price +3}
    2 Per un pranzo abbiamo speso un occhio della testa. {price -2}
    5 Esse fone não deixa nada a desejar no som. {quality +3}
    2 Esse fone deixa muito a desejar no som. {quality -2}
    5 Niets was het personeel te veel tijdens ons verblijf. {staff +3}
    1 Alles was het personeel te veel tijdens ons verblijf. {staff -3}
    5 Ни разу не пожалел, что купил этот чайник. {satisfaction +3}
    1 Уже не раз пожалел, что купил этот чайник. {satisfaction -3}
    5 Nie mogę powiedzieć złego słowa o obsłudze w tym sklepie. {staff +2}
    2 Nie mogę powiedzieć dobrego słowa o obsłudze w tym sklepie. {staff -2}
    5 Jag behövde aldrig vänta mer än fem minuter. {speed +2}
    2 Jag behövde aldrig vänta mindre än femtio minuter. {speed -2}
    5 Keşke bu telefonu çok daha önce almış olsaydım. {satisfaction +3}
    1 Keşke bu telefonu en başından hiç almamış olsaydım. {satisfaction -3}
    5 Me atendieron en un abrir y cerrar de ojos. {speed +3}
    2 Me dieron las uvas esperando a que me atendieran. {speed -2}
    5 I never leave this spa without booking the next visit. {satisfaction +3}
    2 I never leave this spa without wondering why I came. {satisfaction -2}
    5 The only thing missing from this camera's pictures is blur. {quality +2}
    2 The only thing missing from this camera's pictures is sharpness. {quality -2}
    5 The tutor refused to give up on my son. {staff +3}
    1 The tutor was happy to give up on my son. {staff -3}
    5 My back pain vanished the week I got this chair. {quality +3}
    1 My good posture vanished the week I got this chair. {quality -2}
    5 The taxi was outside before I had found my shoes. {speed +3}
    1 The taxi was outside just after my plane had left. {speed -3}
    4 Even on a student budget I can eat here weekly. {price +2}
    2 Even on a surgeon's salary I couldn't eat here weekly. {price -2}
    5 The hardest part of using this software is finding a flaw. {quality +3}
    1 The easiest part of using this software is finding a flaw. {quality -2}
    5 The steward made a horrible delay feel almost pleasant. {staff +3}
    1 The steward made a pleasant flight feel almost endless. {staff -2}
    5 You'd have to pay me to stop using this service. {satisfaction +3}
    1 You'd have to pay me to keep using this service. {satisfaction -3}
    5 The cat ignores every food except for this one. {quality +3}
    2 The cat adores every food except for this one. {quality -2}
    5 The heat pump saves me more than it ever cost. {price +3}
    2 The heat pump cost me more than it'll ever save. {price -2}
    5 They wasted no time in sending out an engineer. {speed +2}
    2 They saw no rush in sending out an engineer. {speed -2}
    5 I forget I'm wearing these shoes after ten miles. {quality +3}
    2 I can't forget I'm wearing these shoes after ten steps. {quality -2}
    5 The clerk took the blame for a mistake that was mine. {staff +3}
    1 The clerk gave me the blame for a mistake that was his. {staff -3}
    5 I drive past four other butchers to get to this one. {satisfaction +3}
    1 I drive past this butcher to get to any other one. {satisfaction -3}
    5 The workmanship is second to none {quality +3}
    5 Their prices can't be beaten {price +3}
    5 The risotto was out of this world {quality +3}
    5 Reception went above and beyond {staff +3}
    5 Delivered in the blink of an eye {speed +3}
    5 This hotel is the bee's knees {satisfaction +3}
    5 Cheesecake to die for {quality +3}
    5 An absolute steal at twenty quid {price +3}
    5 Our nurse was a godsend {staff +3}
    5 shipping was like greased lightning {speed +3}
    5 The whole stay blew me away {satisfaction +3}
    5 Stitching is simply exquisite {quality +3}
    5 They bent over backwards for us {staff +3}
    5 Worth its weight in gold {price +3}
    5 Arrived in record time {speed +3}
    5 Head and shoulders above the rest {satisfaction +3}
    5 this ramen absolutely slaps {quality +3}
    5 The porter has a heart of gold {staff +3}
    5 Bargain of the century {price +3}
    5 Dispatch is blisteringly quick {speed +3}
    5 They knocked it out of the park {satisfaction +3}
    5 The lamb was sublime {quality +3}
    5 We were treated like royalty {staff +3}
    5 Worth every last penny {price +3}
    5 Best thing since sliced bread {satisfaction +3}
    5 Built like a tank {quality +3}
    5 Our waitress was an absolute gem {staff +3}
    5 In a league of its own {satisfaction +3}
    5 that sauce is chef's kiss {quality +3}
    5 The team moved heaven and earth {staff +3}
    5 Phenomenal bang for your buck {price +3}
    5 I'm over the moon with it {satisfaction +3}
    5 The finish is impeccable {quality +3}
    5 Refund was practically instantaneous {speed +3}
    5 Knocked my socks off {satisfaction +3}
    5 Pastries were divine {quality +3}
    5 Customer care is exemplary {staff +3}
    5 Can't sing their praises enough {satisfaction +3}
    5 Steak cooked to perfection {quality +3}
    5 The plumber was a total legend {staff +3}
    5 A little slice of heaven {satisfaction +3}
    5 Sound quality is top notch {quality +3}
    5 They rolled out the red carpet {staff +3}
    5 Paid for itself ten times over {price +3}
    5 Wins hands down {satisfaction +3}
    5 Utterly scrumptious scones {quality +3}
    5 Our guide was one in a million {staff +3}
    5 Orders come at warp speed {speed +3}
    5 this place is the GOAT {satisfaction +3}
    5 The joinery is a work of art {quality +3}
    5 The concierge is a consummate professional {staff +3}
    5 Beyond our wildest dreams {satisfaction +3}
    5 wings were straight fire {quality +3}
    5 Chuffed to bits {satisfaction +3}
    5 The tailoring is peerless {quality +3}
    5 Support has the patience of a saint {staff +3}
    5 A total game changer {satisfaction +3}
    5 Melt in the mouth brisket {quality +3}
    5 Here before you could say Jack Robinson {speed +3}
    5 As good as it gets {satisfaction +3}
    5 Nothing else holds a candle to it {satisfaction +3}
    5 Stellar service from the crew {staff +3}
    5 They're practically giving it away {price +3}
    5 Leather of unrivalled quality {quality +3}
    5 Takes hotels to a whole new level {satisfaction +3}
    5 The cream of the crop {satisfaction +3}
    5 A resounding triumph of a weekend {satisfaction +3}
    4 Ticks all the boxes {satisfaction +2}
    4 The soup hit the spot {quality +2}
    4 Waiters were on the ball {staff +2}
    4 Won't break the bank {price +2}
    4 Sorted in a jiffy {speed +2}
    4 Just what the doctor ordered {satisfaction +2}
    5 Works like a charm {quality +2}
    4 The lads know their onions {staff +2}
    4 Easy on the wallet {price +2}
    4 Turned up bang on time {speed +2}
    4 Right up my street {satisfaction +2}
    4 Seasoning was spot on {quality +2}
    4 A most obliging landlord {staff +2}
    4 Money well spent {price +2}
    4 They don't hang about {speed +2}
    4 Gets a thumbs up from me {satisfaction +2}
    4 These boots are tough as nails {quality +2}
    4 Welcomed with open arms {staff +2}
    4 A snip at a tenner {price +2}
    4 Food came in no time {speed +2}
    5 This one's a keeper {satisfaction +2}
    4 Very moreish biscuits {quality +2}
    4 An affable chap at the desk {staff +2}
    4 Cheap as chips {price +2}
    4 Checkout was nice and snappy {speed +2}
    4 A cut above the usual {satisfaction +2}
    4 Has stood the test of time {quality +2}
    4 The agent was really clued up {staff +2}
    4 Keenly priced wines {price +2}
    4 Fixed it lickety-split {speed +2}
    4 Lives up to the hype {satisfaction +2}
    4 The pie went down a treat {quality +2}
    4 The owners are salt of the earth {staff +2}
    4 Got it for a song {price +2}
    4 Quick off the mark with replies {speed +2}
    4 A breath of fresh air {satisfaction +2}
    4 Succulent roast chicken {quality +2}
    4 The dentist put me at ease {staff +2}
    4 Punches above its price {price +2}
    4 Deliveries come like clockwork {speed +2}
    4 One happy camper here {satisfaction +2}
    4 This drill is a real workhorse {quality +2}
    4 Personable bar staff {staff +2}
    4 You get your money's worth {price +2}
    4 Zippy turnaround on repairs {speed +2}
    4 You can't go wrong here {satisfaction +2}
    4 The engine hasn't missed a beat {quality +2}
    4 We were in safe hands {staff +2}
    4 Your pound goes a long way {price +2}
    4 They came up trumps {satisfaction +2}
    4 Coffee was on point {quality +2}
    4 Service with a smile {staff +2}
    4 Nifty little gadget {satisfaction +2}
    4 The frame is rock solid {quality +2}
    4 Hats off to the waiters {staff +2}
    4 Just the ticket {satisfaction +2}
    4 Proper lush gravy {quality +2}
    4 Such a cordial reception {staff +2}
    4 Cracking little pub {satisfaction +2}
    4 Still going strong years later {quality +2}
    4 Kudos to the helpdesk {staff +2}
    4 Passed with flying colours {satisfaction +2}
    4 burgers here are legit {quality +2}
    4 Claim handled expeditiously {speed +2}
    4 Has my seal of approval {satisfaction +2}
    4 A toothsome little tart {quality +2}
    4 Well worth a detour {satisfaction +2}
    3 The breakfast was passable {quality +1}
    3 Does the job {satisfaction +1}
    3 Staff were civil enough {staff +1}
    3 Price is fair enough {price +1}
    3 The wait was bearable {speed +1}
    3 Could be worse {satisfaction +1}
    3 A serviceable pair of gloves {quality +1}
    4 The waiter meant well {staff +1}
    4 Prices in the right ballpark {price +1}
    3 Got here in the nick of time {speed +1}
    4 Not half bad {satisfaction +1}
    3 House red is quaffable {quality +1}
    3 An amiable enough driver {staff +1}
    4 Didn't cost the earth {price +1}
    3 Tolerably prompt delivery {speed +1}
    3 Fair to middling {satisfaction +1}
    3 Perfectly palatable stew {quality +1}
    3 Their heart's in the right place {staff +1}
    3 About the going rate, fine {price +1}
    4 Queue moved at a fair clip {speed +1}
    3 It'll do in a pinch {satisfaction +1}
    3 Build quality passes muster {quality +1}
    3 The clerk was agreeable enough {staff +1}
    4 Modestly priced rooms {price +1}
    3 More or less on schedule {speed +1}
    3 Can't grumble really {satisfaction +1}
    3 A workmanlike paint job {quality +1}
    4 Fair play to the trainee {staff +1}
    3 The fee is justifiable {price +1}
    4 Shipping was quickish {speed +1}
    3 Fits the bill, I suppose {satisfaction +1}
    3 Halfway decent coffee {quality +1}
    3 Staff get an A for effort {staff +1}
    3 Within reach of most budgets {price +1}
    3 A manageable wait {speed +1}
    3 Serves its purpose {satisfaction +1}
    3 Respectable sound quality {quality +1}
    3 The crew did their bit {staff +1}
    4 Cheap and cheerful {price +1}
    4 So far so good {satisfaction +1}
    3 The sandwich filled a hole {quality +1}
    3 Reception was businesslike but fine {staff +1}
    3 The bill didn't sting much {price +1}
    3 I've had worse {satisfaction +1}
    3 The fabric holds its own {quality +1}
    4 It's growing on me {satisfaction +1}
    3 A creditable attempt at paella {quality +1}
    3 Better than nothing {satisfaction +1}
    3 Inoffensive mild curry {quality +1}
    4 Worth a punt {satisfaction +1}
    3 Repair was up to scratch {quality +1}
    3 Good enough for government work {satisfaction +1}
    3 The finish is presentable {quality +1}
    4 Does what it says on the tin {satisfaction +1}
    3 pizza was aight {quality +1}
    3 Just about makes the grade {satisfaction +1}
    3 Materials are fit for purpose {quality +1}
    3 The place has its moments {satisfaction +1}
    3 Satisfactory standard of work {quality +1}
    4 A safe bet {satisfaction +1}
    3 A notch above average {satisfaction +1}
    3 Gets a pass from me {satisfaction +1}
    4 Nothing to sneeze at {satisfaction +1}
    3 On the right side of okay {satisfaction +1}
    3 Not a million miles from good {satisfaction +1}
    3 No harm giving it a whirl {satisfaction +1}
    3 Nothing to write home about {satisfaction -1}
    3 The pasta was no great shakes {quality -1}
    3 Receptionist was a tad brusque {staff -1}
    3 A bit on the steep side {price -1}
    3 Kitchen took its sweet time {speed -1}
    3 Not my cup of tea {satisfaction -1}
    3 Finish is rough around the edges {quality -1}
    3 Somewhat standoffish hosts {staff -1}
    3 drinks are kinda spendy {price -1}
    3 Delivery was a touch tardy {speed -1}
    3 Run of the mill hotel {satisfaction -1}
    3 Food is hit and miss {quality -1}
    3 A rather perfunctory greeting {staff -1}
    3 A smidge dear {price -1}
    3 Slow off the blocks {speed -1}
    3 Didn't set the world on fire {satisfaction -1}
    3 Slightly stodgy dumplings {quality -1}
    3 Waiter was away with the fairies {staff -1}
    3 It'll cost a pretty penny {price -1}
    3 Check-in was sluggish {speed -1}
    3 I could take it or leave it {satisfaction -1}
    3 The sofa has seen better days {quality -1}
    3 Barman was a little offhand {staff -1}
    3 A stretch on my budget {price -1}
    3 The pace was overly leisurely {speed -1}
    3 all a bit meh {satisfaction -1}
    3 Speakers sound a shade tinny {quality -1}
    3 Staff just go through the motions {staff -1}
    3 Ambitious pricing, shall we say {price -1}
    3 Left twiddling our thumbs a while {speed -1}
    3 Doesn't float my boat {satisfaction -1}
    3 The dessert was lacklustre {quality -1}
    3 Servers are wet behind the ears {staff -1}
    3 Rather a hefty markup {price -1}
    3 They dawdled a little {speed -1}
    3 Something of a mixed bag {satisfaction -1}
    3 tacos were mid {quality -1}
    3 The guide seemed aloof {staff -1}
    3 The extras soon add up {price -1}
    3 Better late than never, I guess {speed -1}
    3 Room for improvement {satisfaction -1}
    3 The latch is temperamental {quality -1}
    3 Mildly underwhelming visit {satisfaction -1}
    3 A pedestrian fish pie {quality -1}
    3 Close but no cigar {satisfaction -1}
    3 Bog standard sausages {quality -1}
    3 Has lost its sparkle {satisfaction -1}
    3 Seams look a bit iffy {quality -1}
    3 Not all it's cracked up to be {satisfaction -1}
    3 The broth was wishy-washy {quality -1}
    3 A forgettable stay {satisfaction -1}
    3 One leg is slightly wonky {quality -1}
    3 Wouldn't rush back {satisfaction -1}
    3 Cooking was so-so {quality -1}
    3 Resting on its laurels {satisfaction -1}
    3 Feels a little plasticky {quality -1}
    3 Just misses the mark {satisfaction -1}
    3 Nondescript house white {quality -1}
    3 A humdrum sort of resort {satisfaction -1}
    3 The lid is finicky {quality -1}
    3 More style than substance {satisfaction -1}
    3 Service was a bit scatty {staff -1}
    3 Left me cold {satisfaction -1}
    3 Not much cop, the chips {quality -1}
    3 Their manners could use some polish {staff -1}
    3 A bit of a faff overall {satisfaction -1}
    2 The food left a lot to be desired {quality -2}
    2 Parking is a rip-off {price -2}
    2 Staff gave us the cold shoulder {staff -2}
    2 Moves at a snail's pace {speed -2}
    2 What a damp squib {satisfaction -2}
    2 Shoddy tiling throughout {quality -2}
    2 Costs an arm and a leg {price -2}
    2 Support fobbed me off {staff -2}
    2 They dragged their feet for weeks {speed -2}
    2 Give this one a wide berth {satisfaction -2}
    2 Steak tough as old boots {quality -2}
    2 We paid through the nose {price -2}
    2 A surly doorman {staff -2}
    2 Slow as molasses {speed -2}
    2 A real letdown {satisfaction -2}
    2 The motor conked out {quality -2}
    2 Money down the drain {price -2}
    2 Sent from pillar to post {staff -2}
    2 Mains took an eternity {speed -2}
    2 Doesn't cut the mustard {satisfaction -2}
    2 Insipid watery curry {quality -2}
    2 Eye-watering bar prices {price -2}
    2 Manager couldn't give two hoots {staff -2}
    2 An interminable queue {speed -2}
    2 This place has gone to the dogs {satisfaction -2}
    2 They clearly cut corners {quality -2}
    2 They nickel and dime you {price -2}
    2 Supercilious head waiter {staff -2}
    2 Glacial processing times {speed -2}
    2 Left a bad taste in my mouth {satisfaction -2}
    2 Mine was a lemon {quality -2}
    2 Got stung on fees {price -2}
    2 They gave me the runaround {staff -2}
    2 Waited till the cows came home {speed -2}
    2 More trouble than it's worth {satisfaction -2}
    2 the hinges are janky {quality -2}
    2 Exorbitant room rates {price -2}
    2 The cashier bit my head off {staff -2}
    2 Refund took donkey's years {speed -2}
    2 The evening fell flat {satisfaction -2}
    2 A slapdash repair {quality -2}
    2 Burns a hole in your pocket {price -2}
    2 Complaints fell on deaf ears {staff -2}
    2 Kept cooling our heels for hours {speed -2}
    2 Once bitten, twice shy {satisfaction -2}
    2 Turkey dry as a bone {quality -2}
    2 Well over the odds {price -2}
    2 Stroppy girl on the till {staff -2}
    2 A total tourist trap {satisfaction -2}
    2 Gave up the ghost by Tuesday {quality -2}
    2 The agent left us high and dry {staff -2}
    2 I'm thoroughly cheesed off {satisfaction -2}
    2 Subpar materials all round {quality -2}
    2 Lackadaisical attitude from staff {staff -2}
    2 Turned out a dud {satisfaction -2}
    2 Rickety old bed frame {quality -2}
    2 Reception was asleep at the wheel {staff -2}
    2 A far cry from what was promised {satisfaction -2}
    2 Just cheap tat {quality -2}
    2 Everyone there passes the buck {staff -2}
    2 Voting with my feet {satisfaction -2}
    2 Screen's on the blink already {quality -2}
    2 They really dropped the ball {satisfaction -2}
    2 The salad was manky {quality -2}
    2 Not worth the candle {satisfaction -2}
    2 The whole trip was pants {satisfaction -2}
    1 Absolute daylight robbery {price -3}
    1 Avoid like the plague {satisfaction -3}
    1 Food not fit for a dog {quality -3}
    1 Staff treated us like dirt {staff -3}
    1 Excruciatingly slow delivery {speed -3}
    1 An unmitigated disaster {satisfaction -3}
    1 The workmanship is abysmal {quality -3}
    1 Utterly extortionate charges {price -3}
    1 The manager was downright obnoxious {staff -3}
    1 Hell will freeze before it arrives {speed -3}
    1 A complete dumpster fire {satisfaction -3}
    1 The prawns were putrid {quality -3}
    1 They took us to the cleaners {price -3}
    1 His rudeness beggars belief {staff -3}
    1 Unconscionable delays every time {speed -3}
    1 Wouldn't touch it with a bargepole {satisfaction -3}
    1 Useful as a chocolate teapot {quality -3}
    1 We were well and truly fleeced {price -3}
    1 Customer service is diabolical {staff -3}
    1 Lost the will to live queuing {speed -3}
    1 The holiday from hell {satisfaction -3}
    1 A steaming pile of junk {quality -3}
    1 Shameless price gouging {price -3}
    1 Staff are a bunch of clowns {staff -3}
    1 A soul-destroying wait {speed -3}
    1 This hotel is the pits {satisfaction -3}
    1 Revolting slop on a plate {quality -3}
    1 They bleed you dry {price -3}
    1 The guard's behaviour was despicable {staff -3}
    1 An ungodly nine hour holdup {speed -3}
    1 Wouldn't wish it on my worst enemy {satisfaction -3}
    1 They butchered my haircut {quality -3}
    1 The bill was obscene {price -3}
    1 The owner's a nasty piece of work {staff -3}
    1 An utter shambles {satisfaction -3}
    1 Coffee was absolutely vile {quality -3}
    1 A barefaced swindle {price -3}
    1 Support lied through their teeth {staff -3}
    1 Run for the hills {satisfaction -3}
    1 Atrocious build quality {quality -3}
    1 Might as well burn your cash {price -3}
    1 Deplorable treatment by the carers {staff -3}
    1 A train wreck start to finish {satisfaction -3}
    1 these earbuds are hot garbage {quality -3}
    1 Their fees are legalised theft {price -3}
    1 The receptionist made my blood boil {staff -3}
    1 Never again, over my dead body {satisfaction -3}
    1 The stew turned my stomach {quality -3}
    1 An insufferable, sneering waiter {staff -3}
    1 I rue the day I booked {satisfaction -3}
    1 Made a total pig's ear of it {quality -3}
    1 Their attitude is beyond the pale {staff -3}
    1 A godforsaken hellhole {satisfaction -3}
    1 Execrable cooking, every course {quality -3}
    1 Staff couldn't run a bath {staff -3}
    1 The lowest of the low {satisfaction -3}
    1 Belongs in a skip {quality -3}
    1 An outright travesty {satisfaction -3}
    1 A horrendous bodge job {quality -3}
    1 A fiasco of epic proportions {satisfaction -3}
    1 Buffet was utterly minging {quality -3}
    1 Not a single redeeming feature {satisfaction -3}
    1 Cowboys of the highest order {satisfaction -3}
    1 this app sucks big time {satisfaction -3}
    1 I am spitting feathers {satisfaction -3}
    1 Rotten to the core, this firm {satisfaction -3}
    1 Dire doesn't begin to cover it {satisfaction -3}
    4 Tasty grub, no two ways about it {quality +2}
