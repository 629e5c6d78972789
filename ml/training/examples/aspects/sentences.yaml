# Model-written clauses in the looser style of real reviews, labelled only for their tone.
positive: >-
  the people here go out of their way to make you feel at home | if you want a proper night's rest this is the place | if you are after good quality without the fuss, get this one
  | anyone looking for a bargain should grab it | it was a breath of fresh air after the big chains | ignore the moaners, it is a lovely place | I honestly don't understand the negative comments
  | I was nervous after reading some reviews and there was no need | a nice touch was the bottle of wine waiting for us | a big plus is that everything is included
  | considering what we paid it was more than we could ask for | for this money you will struggle to do better | it is good value for money | it won't break the bank | it didn't cost a fortune
  | there are dozens of places to eat within a few blocks | shops, bars and the tram are all on the doorstep | it is only a five minute stroll to the harbour | the underground is just around the corner
  | it makes an ideal base for exploring | away from the crowds yet near enough to walk in | tucked away on a quiet side street | we could leave our luggage after checking out which was handy
  | tea and coffee are available all day free of charge | complimentary drinks and nibbles every evening | it came with a fridge, a safe and plenty of storage
  | more than enough room for two adults and a cot | simple, clean and does the job | everything worked as it should | it was exactly as described | it was all we needed | it suited us down to the ground
  | it met all our needs | it ticks every box | it lived up to the reviews | we had no trouble finding it | we had no difficulty getting a table | I never once felt unsafe | we never had to wait
  | nothing was ever a problem | I couldn't find anything wrong with it | there is nothing I would change | it doesn't get any better than this | I can't think of a better way to spend a weekend
  | I don't know how they do it for the price | I have never slept so well | I haven't laughed so much in years | I never thought I would enjoy it this much | I didn't expect it to be this good
  | I wouldn't think twice about going back | I will certainly use them again next time I am in town | I hope to return soon | I wish I had bought two | I wish there were more like her
  | you should definitely try the fish | make sure you go up to the roof at sunset | do yourself a favour and book it | be sure to ask for Elena, she is a star | everyone should own one
  | please make more of these | special thanks to Ahmed and his team for looking after us | a huge thank you to all of you | you can tell they love what they do | his sense of humour put everyone at ease
  | her energy and warmth come through in everything | he has a gift for making difficult things seem easy | she was patient with all my silly questions | he never made me feel stupid for asking
  | they take the time to get to know you | she is down to earth and full of stories | they treat you like family | they were always on hand with tips and advice
  | they were quick to respond whenever I wrote | my question was answered within minutes | they bent over backwards for us | they went the extra mile | I found it easy to pick up
  | it is laid out step by step so you never get lost | it is short and to the point | it goes into just enough detail | it is neither too long nor too short | it was demanding and very rewarding
  | it pushes you just enough | it made me think | it opened my eyes | it gave me the confidence to try on my own | I came away with lots of ideas | it kept my attention the whole way through
  | it has helped me enormously at work | it solved a problem I had struggled with for years | it took away all my worry | it got me out of a terrible mess | my back pain has disappeared
  | I no longer have to queue at the counter | it cut my bills in half | it saves me an hour a day | it paid off straight away | it has never let me down | it has not failed once in five years
  | I have dropped it many times and it still works | it handles anything I throw at it | it took two minutes to set up | it arrived a day early and well packed | it worked straight out of the box
  | the replacement came within 48 hours | it was ready before I finished my coffee | it is a real game changer | this thing is a beast | it's the bomb | they nailed it | they knocked it out of the park
  | it is head and shoulders above the rest | it is in a league of its own | it's a no brainer | it is a keeper | it is dangerously good | I am obsessed with it | it is too good | crazy fast | dirt cheap
  | stupidly easy to use | I can't stop eating them | I can't get enough of it | I can't live without it | I'd be lost without it | it is much better than it used to be | a big step up from the last one
  | it keeps getting better | far superior to the well known brands | miles ahead of the competition | my favourite by far | my go to | the one I trust | proud of you | keep going | nice one | good stuff
  | top marks | thumbs up | a pleasure to deal with | a class act | money well spent | it makes everything so simple | I can do it all from my phone wherever I am
  | it lets me check everything at a glance | it is available day and night | it is safe and I trust it | very secure and time saving | my husband, who hates everything, loved it
  | even my picky toddler asked for seconds | our guests all asked where we got it | the whole family enjoyed it | my mother was thrilled with it | it tastes just like the ones I had as a child
  | it is rich without being heavy | it has a lovely kick to it | it is the only kind I buy now | it makes a quick and healthy lunch | I was so glad to find it again | it hits the spot
  | the portions are huge | there was something for everyone | the choice was endless | it was cooked to perfection | the views are breathtaking | the grounds are beautifully kept
  | it is full of character and charm | the building is old and wonderfully preserved | it is small and perfectly formed | it isn't fancy and that is its charm | the noise never disturbed us
  | the stairs were no problem | the size didn't matter to us at all | it was fine for our purposes | it was perfectly adequate | it is reasonably priced | it was decent enough | pretty good overall
  | all in all a very good experience | overall we were more than satisfied | not too shabby | not half bad | it is not cheap rubbish like the others | it is not at all complicated
  | I don't find it boring or hard | it isn't greasy or sticky | no fuss, no mess | without any hassle | free of the usual annoyances | no waiting and no paperwork
  | what I liked most was the attention to detail | the best part was the people | one of the best I have come across | among the finest in the country | probably the nicest we have ever had
  | a wonderful surprise from beginning to end | I was treated with respect and kindness | we felt safe and well cared for | we were warmly welcomed on arrival
  | they put a cake in our room for my birthday | they returned the wallet I had left behind | they waived the fee | the only bad thing is that it has to end | the worst part was having to go home
  | my only problem is that I want more | the hardest part is choosing which one to have | the only danger is you will eat the whole box | it has ruined all other coffee for me
  | I hate how much I love it | I am mad at myself for not trying it earlier | it is a crime that more people don't know about it | it is a shame we only had two nights
  | sadly I have finished it and want another | these are sinfully good | the brownies are wicked | the sauce is insane | the bass is sick | the view is ridiculous, we stared all evening
  | it is scary how accurate it is | it is terribly comfortable | it is shockingly good for the price | disgustingly tasty | criminally underrated | it killed every weed in a week | it destroys stains
  | it wiped out the ants | it murders the competition | it puts the expensive ones to shame | the chef absolutely killed it | they crushed it | it beat my anxiety | it cured my awful headaches
  | it ended years of misery | no more leaks, no more mess | goodbye sore feet | the dreadful noise has finally stopped | all the bugs I complained about are fixed | the crashes have stopped completely
  | my terrible skin has cleared up | I used to dread it and now I look forward to it | I was a sceptic and I am converted | our flight was cancelled and they had us on another in ten minutes
  | I broke it myself and they still replaced it free | when my son fell ill they fetched a doctor at midnight | I lost my card and they had a new one with me next day
  | there was a fault and they fixed it on the spot | I feared the worst and got the best | I came in a foul mood and left smiling | the weather was miserable and they still made it a great week
  | I normally hate this kind of thing and I loved it | after three awful ones this is a relief | a stress free and painless process | I cried happy tears | I nearly died laughing
  | I would kill for another slice | I am addicted | it is my guilty pleasure | I was floored by the quality | I was stunned at how quick it was | it left me speechless
  | it is brutal on dirt and gentle on hands | tough as nails | it is idiot proof | even a fool like me got it working | it is impossible to get wrong | it is hard to fault | it is hard not to love
  | you would be crazy to miss it | it never fails | it refuses to die | it just won't quit | I tried to break it and failed | I have yet to find a flaw | I struggle to name a weakness
  | it could not have gone more smoothly | they couldn't have been kinder | you could not ask for more | I couldn't have picked a better spot | we could not have felt more welcome
  | it couldn't be simpler | nobody does it better | not once was I disappointed | there wasn't a thing out of place | never a dull moment | perfectly placed for sightseeing
  | conveniently close to everything | beautifully decorated | thoughtfully designed | clearly explained | tastefully furnished | sensibly priced | it is challenging and I loved that
  | it works perfectly well | faultless | flawless | perfect | the best in the country | modern and up to date | I wish I could give it six stars | I wish my last one had been half as good
  | if only every company cared this much | I hope they never stop making it | please open one in my town | please pass my thanks to the team | give that woman a raise | don't change a thing
  | someone give the cook a medal | the plumber turned up when he said he would | the quote was the final price to the penny | he cleaned up so well you would not know he had been
  | she rang the next day to see how I was | they kept the shop open for me | they fixed it while I waited | the mechanic told me I did not need the work | the movers did not chip a single plate
  | the vet stayed late for our cat | the florist threw in extra roses | my hair has never looked better | the boots kept my feet dry through a week of rain | the tent stood up to a gale
  | the knife goes through anything | the pan wipes clean with a cloth | the plants doubled in size | the paint covered in one coat | the glue held first time | the bike climbs like a goat
  | the printer just prints, every time | the kettle boils in a minute | the bulbs have outlived the lamp | the train was on time and half empty | we were through security in no time
  | the ferry crossing flew by | the parcel beat the estimate by three days | the refund hit my account that afternoon | the loan was approved the same day | I got through to a human at once
  | my complaint was put right within the hour | the upgrade cost us nothing | they honoured the old price | I can't remember the last time I ate so well | I have never felt so looked after
  | no one has ever explained it so well | nothing else comes close | there is no better value anywhere | I can't imagine going anywhere else | I would not swap it for anything
  | I haven't had one bad meal here | we didn't have a single hiccup | it did not skip a beat | it hasn't needed charging all week | I never have to think about it | I wish I had come here years ago
  | I wish we had one near us | I only wish the holiday had been longer | I hope she knows how good she is | please keep doing what you are doing | please don't discontinue this | bring on the next one
  | more please | take my money | sign me up again | do not walk past this place | don't leave without trying the pie | do not be put off by the outside | the cream of the crop
  | just what the doctor ordered | it ran like clockwork | smooth sailing all the way | a piece of cake to install | it works a treat | right up my street | a cut above | top of the tree
  | out of this world | it made my day | we were over the moon | we were spoilt rotten | they rolled out the red carpet | I take my hat off to them | a safe pair of hands | it punches above its weight
  | I have had far worse for far more | I was not disappointed in the least | it is no slouch | it was not the disaster I had been warned of | the wait was not long at all | it is not overpriced
  | it did not leak, crack or fade | it doesn't hurt at all | there was no pressure to buy | no hidden nasties | no awkward upselling | zero issues | zero regrets | hassle free | trouble free
  | pain free at last | very good service thank you | is very nice and fast | I like too much this one | so much helpful | it help me a lot | best of the best | really great work guys
  | I am very happy for this | simple fast and secure | nice experience so far | good work keep improving | wonderful, continue like that | amazing and useful | it is the leading one
  | I appreciate your service | it is interesting | it is special | I recommend for everyone
negative: >-
  it could do with a lick of paint | it is in dire need of a refurbishment | the only niggle was the lack of sockets | one small gripe is the lighting | my one criticism would be the lack of variety
  | the weak point is the software | it was let down by the bathroom | on the minus side there is no lift | it falls short of what is advertised | it doesn't live up to the hype
  | for this price I expected a lot more | you would think a company this size could manage it | I don't know how it got such good reviews | the five star reviews must be fake
  | I must have received a different product from everyone else | it looks lovely in the pictures and that is where it ends | it would be perfect if it actually worked
  | it is great until you need to use it | it worked beautifully for one whole day | it was a good one before they changed it | wonderful, another hour of my life gone | just what I wanted, more adverts
  | how kind of them to charge me twice | brilliant idea to remove the only useful button | I really enjoyed the drilling at dawn | nice of them to tell us afterwards | perfect if you like cold showers
  | great for anyone who loves waiting | thank you for ruining our holiday | five stars for ignoring customers | glad I paid extra for nothing | what a treat to find a stranger's toothbrush
  | I have asked again and again and nothing changes | I have tried everything and it still fails | I cleared the cache and reinstalled and it is the same | I have been trying since last month
  | I have not been able to use it for days | it times out before anything happens | it shuts down by itself | it hangs halfway through | it throws me out | why do you block that
  | it asks for the same details over and over | my money was deducted and nobody can tell me where it went | I lost all my data | please help, I cannot get in | can someone tell me why it won't start
  | how am I supposed to pay when it is always down | when will you sort this out | is anyone there listening | you need to test before you release | kindly add a way to see older records
  | please bring back the old layout | it would help if there were some examples | I'd suggest giving more time for questions | they ought to warn people beforehand | it should really come with a cable
  | more detail would have been welcome | I would have preferred something less basic | I was hoping for more depth | it barely scratches the surface | it skips over the important parts
  | it assumes you know it all already | he rushes through everything | she was hard to follow | it jumps around with no structure | I had to look everything up elsewhere
  | I was lost after the first part | it has little to do with what was promised | it is full of mistakes | I am none the wiser | it put me off for good | I felt cheated | we felt like an inconvenience
  | I was close to tears | it was more trouble than it was worth | I ended up buying a different one | it cost an arm and a leg | daylight robbery | a total rip off | they take you for a ride
  | it fell flat | it missed the mark | it left a bad taste | nothing to write home about | not their finest hour | not my cup of tea | it bit the dust | the amount of dust was incredible
  | the smell was unforgettable, sadly | it is amazingly slow | pretty awful | perfectly useless | a fine mess | impressively bad | a great disappointment | a good way to lose money
  | we had to ask twice for everything | we were left standing at the door | we were kept awake most of the night | we had to change rooms twice | we queued for 35 minutes
  | I spent two hours on the phone to them | it turned up nine days late | there was no kettle, no iron and no hairdryer | there was barely space to turn around | the view was of the bins
  | half the lights were out | the handle came off in my hand | the box had been opened and taped shut | the taste was bland and a little odd | it was dry and overcooked
  | it is much smaller than it looks | there is hardly any in the packet | it gave me a stomach ache | it ruined my shirt | it scratched the floor | it was okay at best
  | average for an above average price | I have had better | I wouldn't go out of my way for it | I doubt we will return | I won't be buying it again | I would not wish it on my worst enemy
  | I took off a star for that | oh good, it has frozen again | great, now it won't even start | fantastic, it deleted all my photos | lovely, a hair in my soup
  | perfect, it broke the day the guarantee ran out | wow, a whole three peanuts in the bag | super, another password reset | excellent, charged again for nothing | yay, more pop ups
  | terrific, the wrong size again | I love paying for things that never arrive | I just love being put on hold for an hour | I adore waking up to a car alarm | I always wanted a shower with no water
  | I so enjoyed carrying my own bags up six floors | we loved listening to the neighbours all night | my favourite part was the two hour delay | the highlight was leaving
  | the best thing about it was the exit | thanks for losing my order | thank you so much for the food poisoning | thanks for letting me know after I had paid | many thanks for wasting my afternoon
  | cheers for ignoring all my messages | a big thank you for the sleepless night | I appreciate being lied to | so thoughtful of you to cancel without telling me | how generous, a one dollar voucher
  | congratulations, you made it slower | well done on losing a loyal customer | bravo, you broke it again | good job hiding the cancel button | nice work, nothing loads now | way to ruin a good thing
  | genius move putting the switch underneath | whoever designed this deserves a prize for the worst idea | hats off for getting every single item wrong | ideal if you enjoy the smell of drains
  | highly recommended if you like being ignored | a great choice if you hate sleeping | perfect for people with money to burn | wonderful if you don't need it to work | it makes an excellent doorstop
  | it is a very stylish paperweight | works great as a coaster | great way to lose weight since it is inedible | it only took four hours, how speedy | a mere six weeks for delivery, impressive
  | it lasted an impressive two days | the battery gives a generous twenty minutes | what a bargain, twice the price for half the size | such a luxury to have hot water once a week
  | truly world class waiting times | blazing fast, like a snail | as fresh as last year | nothing says welcome like a locked door | nothing beats a cold dinner after a long wait
  | who needs a working screen anyway | who doesn't love a surprise fee | because obviously I wanted it in pieces | sure, blame the customer | apparently clean sheets are optional
  | I guess answering the phone is too much to ask | glad to see my money went on adverts | good to know you don't care | the so called luxury suite was a cupboard | their idea of fresh is frozen
  | the premium plan is a con | the friendly service they advertise was nowhere to be seen | the free gift cost me ten pounds | the easy setup took all weekend | the smart features are anything but
  | the quiet room was over the kitchen | the sea view was a car park | the express option took longest | the only thing that works well is the payment page | they are very good at taking your money
  | they excel at making excuses | it is great at draining my battery | it reliably fails every morning | it is consistently late | the photos are far more beautiful than the reality
  | the box is nicer than what is in it | the brochure was the best part | I would love to say something nice and I can't | I really wanted to love it | I was so excited until it arrived
  | I had high hopes and they were dashed | it promised so much and gave so little | I used to love this place | it was my favourite before the new owners | any other one would be better
  | I would happily pay to avoid it | I was glad to leave | happy to see the back of it | I am pleased to have cancelled | enjoy the bed bugs | have fun getting a refund
  | good luck finding anyone to help | you will be lucky if it lasts a week | the mice seemed to like it | the mould is thriving | a healthy layer of dust covered everything
  | a generous helping of grease | a warm beer and a cold welcome | a remarkable lack of care | a spectacular failure | a perfect example of how not to do it | it keeps logging me out | it does not open
  | it is not responding | it is always under maintenance | it disconnects all the time | it fails at the last step | it gets stuck | it keeps saying error | it is very laggy
  | it stopped after the update | they take a fee for every small thing | it is unable to do the basics | it needs a serious upgrade | sometimes it refuses to work | what kind of service is this
  | it is not user friendly at all | the plumber never turned up | the bill was double the quote | he left mud all through the house | the garage kept my car for three weeks
  | the movers smashed the mirror | the flowers were dead on arrival | they cut off twice what I asked | the dry cleaner lost my suit | they towed my car from their own lot
  | the fault was back within a day | the boots let water in on the first walk | the tent pole bent in a light breeze | the blade went blunt in a week | everything sticks to the pan
  | none of the seeds came up | it needed five coats | the printer jams on every third page | the kettle leaks onto the plug | two of the four bulbs blew | the zip went on the second day | the colour ran
  | the lid does not fit | I stood all the way on a three hour train | we missed the start because of the queue | the parcel has been out for delivery since Monday
  | my card was blocked while I was abroad | I was number 47 in the queue | they have had my money for two months | I was sent to three different counters | the offer vanished at the till
  | they changed the terms without asking | I can't say I enjoyed it | I can't think of one good thing | not one person apologised | nobody seemed to know anything | it never once worked properly
  | it does not do half of what it says | I would not use it if it were free | it could hardly be worse | it is not fit for purpose | it is no better than before | it didn't help at all
  | I am not satisfied | it is not as good as the others | there is no way to reach anyone | if only it stayed connected | I wish it would stop asking | I wish someone had warned me
  | it would be nice to get a reply | a working lock would have been nice | I would love it to last more than an hour | hopefully the next one is better | please stop sending me offers
  | please train your people | please answer the phone | could you make it load | kindly correct this problem | please check your system | try to improve it | a dog's breakfast | a complete shambles
  | a wild goose chase | like pulling teeth | like talking to a wall | it went from bad to worse | the last straw | it is on its last legs | it gave up the ghost | a far cry from the advert
  | they dropped the ball | we were left high and dry | we got the runaround | it drives me up the wall | it is a pain in the neck | all style and no substance | it left me cold | not worth the paper
  | very bad service ever | is not work good | always problem | why not working | it is not open for me | too much slow and boring | it have many error | this one is very poor | I am not happy for this
  | no improvement at all | every time failed | it make me angry | it waste my time | very difficult to use | nothing is function | it need more work | other ones is better than this
  | not good like before | I hate this update | it is the weakest of all
neutral: >-
  we stayed for four nights in early October | I have just got back from a week there | this was our first time in the country | I was travelling with my sister and her two boys
  | we came for a conference | I booked it about a month ahead | we flew in late on the Thursday | we took a taxi from the station | the next morning we went sightseeing | we spent most of the day out
  | afterwards we went back to change | we were on the sixth floor | ours was number 412 | I asked for one at the back | we had a standard double | it is part of a chain | the building dates from 1910
  | it is on the corner of King Street | there are two entrances | the lobby is on the second floor | we never ate there so I can't say | I didn't need to contact anyone
  | I haven't tried the other flavours yet | I don't know what the others are like | I can't speak for the suites | breakfast was not part of our rate | it cost about eighty dollars
  | the price includes tax | we paid by card | I used points | it comes in three sizes | the pack has twenty four bars | I ordered it on the third | I bought this for my father
  | I use it about twice a week | I keep it in the kitchen | I drink it with milk | I add a spoonful to my porridge | it is made in Italy | it runs on two batteries | I have been a customer since 2015
  | I mainly use it to check my balance | I am on the latest version | I downloaded it yesterday | my phone is an Android | I opened an account in May | I signed up out of curiosity
  | I am an engineer by trade | I have no background in this | I am a complete beginner | I travel a lot for work | I don't usually write reviews | I am in my sixties | English is my second language
  | I live in a small town | it is divided into five parts | each part takes about an hour | the first half covers the history | he talks about his years in Asia | she starts with the basics
  | there is a list at the end | it took me three weeks | I spoke to a woman at the desk | the man asked for my name | they told us to come back at three | I phoned to confirm | I sent them an email
  | she said she would check | then we ordered dessert | my friend had the chicken | next time I might try the other one | I may get the larger size | you can go by bus or by tram
  | bring a jacket in winter | tickets are sold at the door | ask at reception for the code | it opens at nine | let me explain | here are my thoughts | now for the details | one more thing
  | as I said above | more on that later | to sum up | for what it's worth | in my opinion | your experience may differ | time will tell | Dr | Mr | Mrs | St | etc | dollars | pm | Tuesday | London
  | John | Maria Lopez | Mohammed Ali | Chen Wei | Kwame | Priya Sharma | mobile | account | the room | the staff | location | price | service | all | yes | it | I am | this one
