# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
products:
  concepts:
    satisfaction:
      about: How pleased the buyer is with the product overall | The verdict, recommendation, buying again | Overall satisfaction
      words: product | recommend | love | disappointed | purchase
    quality:
      about: How well it is made and how long it lasts | Materials, construction, durability, defects | Build quality
      words: quality | sturdy | flimsy | broke | durable | defective
    performance:
      about: Whether it does its job well | Power, results, battery life, effectiveness | How it works
      words: works | effective | powerful | battery | performance | useless
    ease_of_use:
      about: How easy it is to set up, use and clean | Assembly, instructions, controls, cleaning | Usability
      words: easy | instructions | setup | assemble | fiddly | simple
    fit:
      about: Whether it is the right size and comfortable | Size, weight, fit, comfort | Sizing
      words: fits | size | comfortable | tight | heavy | compact
    appearance:
      about: How good it looks | Colour, style, design | Looks
      words: looks | colour | design | stylish | ugly | cute
    price:
      about: Whether it is worth the money | Price, cost, value, discounts | Value for money
      words: price | value | expensive | bargain | overpriced | money
    delivery:
      about: How fast and in what state the order arrived | Shipping, courier, packaging | Delivery
      words: shipping | arrived | delivery | packaging | courier | box
    support:
      about: How the seller or maker handles questions and problems | Customer service, returns, refunds, warranty | After-sales help
      words: customer service | seller | refund | warranty | return | replacement
  reviews: |
    5 Crushes ice like it's nothing {performance +3} and the jug rinses clean in seconds. {ease_of_use +2} Best thing in my kitchen. {satisfaction +3}
    1 Sole peeled off on the third walk. {quality -3} Seller says that's wear and tear. {support -3}
    3 pretty dress, tiny armholes {appearance +2, fit -2}
    4 Bought for my son's dorm. {} Solid little desk for the money, {quality +2, price +2} though step 7 of the manual is backwards. {ease_of_use -1}
    2 The left bud cuts out whenever I turn my head {performance -2} and they ache after half an hour. {fit -2} Came fast at least. {delivery +1}
    5 love it {satisfaction +3}
    1 Fantastic umbrella as long as there is no wind or rain. {performance -3, quality -2}
    4 Hinge was cracked out of the box {quality -2} but one email and a new one was on its way, no arguing. {support +3} Happy now. {satisfaction +2}
    3 It's grey and takes two AA batteries. {appearance 0} Does the job I guess. {performance +1}
    2 The "sage green" is more like hospital corridor. {appearance -2} Had to pay my own return postage. {support -2}
    5 Nine winters on and not a loose stitch. {quality +3} Works out at pennies per wear. {price +2}
    1 Five weeks in transit and then left in a puddle. {delivery -3} Nobody answers the contact form. {support -2}
    4 Light enough for my mum to carry upstairs, {fit +2} gets all the dog hair up. {performance +2} Emptying it is a bit fiddly. {ease_of_use -1}
    2 way overpriced for a bit of hollow plastic {price -2, quality -2}
    3 Prints are crisp {performance +2} once you've lost an evening getting it on the wifi. {ease_of_use -2}
    5 Gorgeous lamp, everyone who visits asks about it. {appearance +3} Packed like the crown jewels. {delivery +3}
    1 DO NOT BUY {satisfaction -3} charger melted in the socket {quality -3}
    4 Great arch support, did a twelve hour shift with no sore feet. {fit +3} Not the prettiest. {appearance -1}
    2 Used the whole tube as directed, {} zero difference to my skin. {performance -2} Smells nice. {other +1}
    3 meh {satisfaction -1}
    5 Plugged it in and it just went, no app, no account. {ease_of_use +3} Picture is razor sharp. {performance +3}
    1 I ordered a king and received a cot sheet. {delivery -3} Still no refund a month on. {support -3}
    4 Can't complain at this price. {price +2} Wish it came in black. {appearance -1}
    2 The tent is sold as three man, maybe if they are toddlers. {fit -2} A pole bent first night. {quality -2} Goes up easily enough. {ease_of_use +1}
    3 Strong coffee, {performance +2} hogs half the counter, {fit -1} and the pods aren't recyclable. {other -1}
    5 My daughter has thrown this down the stairs more times than I can count and it's unmarked. {quality +3} Getting another for her cousin. {satisfaction +3}
    1 doesnt work {performance -3} money down the drain {price -3}
    4 Is good knife, very sharp {performance +2} and handle sit nice in the hand. {fit +2} Shipping little slow to my country. {delivery -1}
    2 I really wanted to like this watch. {} It does look the business. {appearance +2} But the battery is flat by teatime, {performance -2} the menus make no sense, {ease_of_use -2} and the strap split in week three. {quality -2} Helpline just read me the FAQ. {support -2} For three hundred quid that's not on. {price -2} Back to my old one. {satisfaction -2}
    3 Fine for occasional use, {satisfaction +1} the chuck has some wobble. {quality -1}
    5 True to size, lovely colour, here next day. {fit +2, appearance +2, delivery +2}
    1 Wardrobe took two adults six hours and nearly a divorce. {ease_of_use -3} Half the holes were drilled in the wrong place. {quality -3}
    4 Delivers plenty of heat for a small room. {performance +2} The beep is annoying. {other -1}
    2 Mirror came loose in a box with no padding, {delivery -2} they did offer 10% back, big whoop. {support -1}
    3 I paid 25 in the sale. {price 0} Jeans are okay round the waist, {fit +1} a touch long. {fit -1}
    5 They sent a free motor two months after the warranty ran out. Who does that? {support +3} Customer for life. {satisfaction +3}
    1 Looks nothing like the photo, like a child painted it. {appearance -3} Straight in the bin. {satisfaction -3}
    4 no leaks so far and still hot at lunch {performance +2} just too wide for my cup holder {fit -1}
    2 Nonstick lasted about a month, then began flaking. {quality -3} My old budget pan cooked more evenly. {performance -2}
    3 Kids enjoy the game, {satisfaction +2} rulebook could be a lot clearer. {ease_of_use -1} Cards are thin. {quality -1}
    5 An absolute steal. {price +3} Sounds as good as speakers three times the size. {performance +3}
    1 This mattress has a trench in it after 8 weeks {quality -3} and I wake up in agony. {fit -3} The hundred night trial is a joke, they won't collect. {support -3}
    4 Sleek and sturdy {appearance +2, quality +2} if a little dear. {price -1}
    2 You need three hands to fold this stroller {ease_of_use -2} and it weighs a ton. {fit -2}
    3 Arrived Thursday. {delivery 0} It's a gift so haven't tried it yet. {}
    5 Finally a router that reaches the attic!! {performance +3} Looks like I can work from home after all. {}
    1 The cat won't go near it {other -2} and the pump died on day two. {quality -3} Rubbish. {satisfaction -3}
    4 Chat agent helped me pick the right size {support +2} and the helmet sits perfectly. {fit +3}
    2 not exactly powerful, takes 20 min to dry short hair {performance -2} cute pink tho {appearance +1}
    3 Good backpack let down by weak zips. {satisfaction +1, quality -2}
    5 My 88 year old dad figured it out without calling me once. {ease_of_use +3} Nice loud ringer. {performance +2}
    1 Turned my finger green and the stone fell out. {quality -3} Ninety dollars!! {price -3}
    4 Does what it says. {performance +2} Far too much plastic wrap in the parcel. {delivery -1}
    2 Scale gives me three different weights in one minute. {performance -2} Wouldn't recommend. {satisfaction -2}
    3 Chair is comfy enough {fit +1} and wasn't hard to put together, {ease_of_use +1} the faux leather looks cheap up close. {appearance -2}
    5 Thick, soft towels that haven't frayed after dozens of washes. {quality +3} No regrets. {satisfaction +2}
    1 Missed the birthday by nine days despite paying for express. {delivery -3}
    4 I keep returning to this shampoo. {satisfaction +2} Flakes gone within a week. {performance +3} Price keeps creeping up mind. {price -1}
    2 Labelled XL, fits my twelve year old. {fit -3} Refund was painless, hence two stars. {support +2}
    3 Air fryer crisps well and is a pig to clean {performance +2, ease_of_use -2}
    5 Exceeded every expectation, thank you {satisfaction +3}
    1 Sent the laptop in twice under warranty and it came back untouched both times. {support -3} Still freezes every ten minutes. {performance -3}
    4 Rug really ties the lounge together. {appearance +2} Sheds a little. {quality -1} Measures 160 by 230. {fit 0}
    2 Touch buttons are impossible with wet hands, {ease_of_use -2} who tested this? {satisfaction -1}
    3 cheap and cheerful {price +1, satisfaction +1} dont expect it to last {quality -1}
    5 Mowed a knee high jungle on one charge. {performance +3} Folds small enough for the shed shelf. {fit +2} Driver even carried it round the back. {delivery +2}
    1 Worst purchase of the year. {satisfaction -3}
    4 Screen protector went on with no bubbles thanks to the frame. {ease_of_use +2} Three in a pack is good value. {price +2}
    2 The tea tastes of cardboard {other -2} and the tin turned up dented. {delivery -2}
    3 Camera is sharp by day, {performance +2} useless at night. {performance -2} There's a two year guarantee. {support 0}
    5 Beautiful grain, proper dovetail joints. {appearance +3, quality +3} Worth saving up for. {price +2}
    1 Seller offered me a voucher to delete my review instead of fixing anything. {support -3} Shady. {satisfaction -2}
    4 Goggles never fog {performance +2} but pinch slightly at the nose. {fit -1}
    2 A wheel snapped off at the airport, first trip. {quality -3} Pity, it's a handsome case and very light. {appearance +2, fit +2}
    3 Nothing wrong with it, {satisfaction +1} you can just get the same for less elsewhere. {price -1}
    5 ordered at midnight on my doorstep by noon {delivery +3} slots right into my old bike {fit +2}
    2 Mice ate the bait and strolled off. {performance -2} Setting it nearly cost me a thumb. {ease_of_use -2}
    4 I sew mostly curtains. {} Threading is a doddle {ease_of_use +2} and it's all metal where it counts. {quality +2}
    1 Hideous and scratchy. {appearance -3, fit -2} Final sale apparently, so I'm stuck with it. {support -2}
    4 pretty good tbh {satisfaction +2}
    5 Η σκούπα ρουφάει τα πάντα {performance +3} και είναι πούπουλο. {fit +2} Την προτείνω! {satisfaction +2}
    1 Χάλασε στον μήνα πάνω {quality -3} και η αντιπροσωπεία λέει ότι δεν το καλύπτει η εγγύηση. {support -3}
    3 ωραιο χρωμα στενη φορμα {appearance +2, fit -2}
    4 Για τα λεφτά του είναι πολύ καλό. {price +2} Η μπαταρία βγάζει άνετα δύο μέρες. {performance +2} Το μενού θέλει λίγη συνήθεια. {ease_of_use -1}
    2 Το κουτί ήρθε τσαλακωμένο και ανοιγμένο. {delivery -2} Τα πλαστικά τρίζουν. {quality -2}
    5 Το πήρα δώρο για τη γυναίκα μου. {} Από κοντά είναι ακόμα πιο όμορφο! {appearance +3} Ήρθε και την επόμενη μέρα. {delivery +2}
    1 ΔΕΝ ΖΕΣΤΑΙΝΕΙ ΚΑΘΟΛΟΥ {performance -3} ΚΡΙΜΑ ΤΑ ΛΕΦΤΑ {price -3}
    3 Γερή βιβλιοθήκη, {quality +2} οι οδηγίες συναρμολόγησης όμως είναι σπαζοκεφαλιά. {ease_of_use -2}
    4 poli aneta papoutsia {fit +2} ligo akrivoutsika {price -1}
    2 Στη φωτογραφία μπεζ, στην πραγματικότητα κίτρινο. {appearance -2} Για την αλλαγή με χρέωσαν μεταφορικά. {support -1}
    5 Πέντε χρόνια καθημερινή χρήση και δεν έχει πάθει τίποτα. {quality +3} Καθαρίζει και πανεύκολα. {ease_of_use +3}
    1 Μάπα. {satisfaction -3}
    3 Κάνει τη δουλειά του, {performance +1} πιάνει όμως τον μισό πάγκο. {fit -1}
    4 Έλειπε ένα εξάρτημα από το δέμα, {delivery -1} το κατάστημα το έστειλε αμέσως και ζήτησε συγγνώμη. {support +2} Ευχαριστημένος. {satisfaction +2}
    2 τα ακουστικα αποσυνδεονται συνεχεια {performance -2} και πεφτουν απο το αυτι {fit -2}
    5 Κομψό, αθόρυβο και σε τιμή ευκαιρίας. {appearance +2, performance +2, price +3}
    1 Ενάμιση μήνα το περίμενα και μου έστειλαν άλλο μοντέλο. {delivery -3} Ο πωλητής άφαντος. {support -3}
    3 Η κρέμα μυρίζει ωραία, {other +1} διαφορά στις ρυτίδες δεν είδα. {performance -2}
    4 Το έστησα μόνη μου σε δέκα λεπτά. {ease_of_use +2} Θα το προτιμούσα σε πιο ματ φινίρισμα. {appearance -1}
    2 Με το πρώτο πλύσιμο ξηλώθηκε. {quality -3} Δεν θα το ξαναέπαιρνα. {satisfaction -2}
    5 η καλυτερη αγορα που εχω κανει {satisfaction +3} καφες με καιμακι σαν της καφετεριας {performance +3}
    1 Πολύ αδιάβροχο το μπουφάν, έγινα παπί σε πέντε λεπτά. {performance -3} Και 140 ευρώ παρακαλώ. {price -2}
    3 Φοράω medium και πήρα medium. {fit 0} Το ύφασμα υποφερτό. {quality +1}
    4 Προσεγμένη συσκευασία, στιβαρή κατασκευή. {delivery +2, quality +2} Λίγο βαρύ για ταξίδι. {fit -1}
    2 Για να βάλεις ένα χρονόμετρο πατάς επτά κουμπιά. {ease_of_use -2} Δείχνει και φτηνιάρικο. {appearance -2}
    5 Μου το αντικατέστησαν με καινούργιο χωρίς καμία ταλαιπωρία. {support +3} Δουλεύει ρολόι. {performance +3}
    1 espase tin proti mera {quality -3} min to parete {satisfaction -3}
    4 Το στρώμα αγκαλιάζει το σώμα, κοιμάμαι επιτέλους. {fit +3} Η μεταφορική άργησε δυο μέρες. {delivery -1}
    2 Πληρώνεις μόνο τη μάρκα. {price -2} Το παλιό μου έκοβε καλύτερα. {performance -2}
    3 καλουτσικο {satisfaction +1}
    5 Top verarbeitet und in fünf Minuten aufgebaut. {quality +3, ease_of_use +2} Klare Kaufempfehlung. {satisfaction +3}
    1 Nach drei Wochen Totalausfall, {quality -3} der Händler stellt sich tot. {support -3}
    3 Schick, fällt aber zwei Nummern kleiner aus. {appearance +2, fit -2}
    4 Nutze ihn im Wohnmobil. {} Kühlt ordentlich, {performance +2} dürfte etwas günstiger sein. {price -1}
    2 karton völlig zerdrückt {delivery -2} und die anleitung versteht kein mensch {ease_of_use -2}
    5 Reçu en 24h, très bien emballé. {delivery +3} Le sac est magnifique. {appearance +3}
    2 N'aspire pas grand-chose {performance -2} et pèse un âne mort. {fit -2} SAV aimable, c'est déjà ça. {support +1}
    4 bon rapport qualité prix {price +2} prise en main facile {ease_of_use +2}
    1 La poignée m'est restée dans la main au deuxième usage. {quality -3} À fuir. {satisfaction -3}
    3 Ça dépanne. {performance +1} L'odeur de neuf est tenace. {other -1}
    5 Comodísimas desde el primer día {fit +3} y encima baratas. {price +2} Repetiré. {satisfaction +2}
    1 Nunca llegó {delivery -3} y el vendedor se niega a devolverme el dinero. {support -3}
    3 La plancha calienta rápido, {performance +2} pero llenar el depósito es un rollo. {ease_of_use -2}
    2 el color no se parece al de la foto y la tela es malisima {appearance -2, quality -3}
    4 Presa per mia madre. {} Semplice da usare e bella da vedere, {ease_of_use +2, appearance +2} un po' ingombrante. {fit -1}
    2 La batteria dura sì e no un'ora. {performance -2} Non vale quello che costa. {price -2}
    5 Assistenza impeccabile, pezzo sostituito in tre giorni. {support +3} Contentissimo. {satisfaction +3}
    4 Chegou antes do prazo, {delivery +2} material resistente. {quality +2} Só achei meio apertado. {fit -1}
    1 Não liga nem carrega. {performance -3} Dinheiro jogado fora. {price -3}
    3 Mooi ontwerp, onhandige knopjes. {appearance +2, ease_of_use -2}
    5 Zit als gegoten {fit +3} en was de volgende ochtend al binnen. {delivery +2}
    2 Zamek rozszedł się po tygodniu, {quality -2} reklamacja odrzucona. {support -2}
    5 Wierci w betonie jak w maśle. {performance +3} Za te pieniądze rewelacja. {price +3}
    3 Vypadá hezky, {appearance +2} ale špatně se čistí. {ease_of_use -2} Mám ho měsíc. {}
    4 isi face treaba bine {performance +2} livrarea a durat cam mult {delivery -1}
    1 Пришёл разбитый, в одном пакете без коробки. {delivery -3} Продавец возврат не одобрил. {support -3}
    4 Куртка тёплая, швы ровные. {performance +2, quality +2} Рукава длинноваты. {fit -1}
    5 Налаштувала за дві хвилини, {ease_of_use +3} дуже задоволена покупкою. {satisfaction +3}
    2 Alldeles för dyr för något så rangligt. {price -2, quality -2}
    3 Ihan ok peruslaite. {satisfaction +1} Vähän ruma. {appearance -1}
    4 Kényelmes a szék, {fit +2} az ügyfélszolgálat gyorsan pótolta a hiányzó csavart. {support +2, delivery -1}
    2 Kargo hızlıydı {delivery +2} ama ürün hiç iyi çekmiyor. {performance -2} Tavsiye etmem. {satisfaction -2}
    5 軽くて持ちやすく、デザインも可愛いです。 {fit +2, appearance +2} 買ってよかった。 {satisfaction +3}
    2 説明書が分かりにくく設定に二時間かかりました。 {ease_of_use -2} 接続もよく切れます。 {performance -2}
    3 キャンプ用に購入。 {} 明るさは十分ですが、 {performance +2} 少し高いかな。 {price -1}
    1 一週間で壊れました。 {quality -3} 問い合わせても返事なし。 {support -3}
    5 物流超快，包装很严实， {delivery +3} 做工扎实，性价比很高。 {quality +2, price +3}
    2 色差太大了， {appearance -2} 尺码也偏小， {fit -2} 客服态度还行。 {support +1}
    3 操作挺简单，效果一般般。 {ease_of_use +2, performance -1}
    1 用了两次就漏水， {quality -3} 千万别买。 {satisfaction -3}
    5 배송 빠르고 색감도 너무 예뻐요 {delivery +2, appearance +3} 재구매 의사 있습니다 {satisfaction +2}
    2 조립이 너무 힘들고 {ease_of_use -2} 마감도 엉성하네요. {quality -2}
    4 가격 대비 괜찮아요. {price +2} 바람은 센데 좀 무거워요. {performance +2, fit -1}
    4 पीसने में बढ़िया है {performance +2} और दाम भी ठीक है। {price +1} डिब्बा थोड़ा दबा हुआ आया। {delivery -1}
    1 ekdum bekar {satisfaction -3} do din me toot gaya {quality -3} return bhi nahi le rahe {support -3}
    5 Áo mặc vừa in, vải dày dặn. {fit +3, quality +2} Shop tư vấn nhiệt tình. {support +2}
    2 giao hàng quá lâu {delivery -2} pin tụt nhanh {performance -2}
    4 Barang berfungsi dengan baik, gampang dipasang. {performance +2, ease_of_use +2} Warnanya agak kusam. {appearance -1}
    3 ราคาถูกดี {price +2} แต่วัสดุบางไปหน่อย {quality -1}
    5 สวยมาก {appearance +3} ใช้งานง่าย {ease_of_use +2} ชอบมากค่ะ {satisfaction +3}
    3 Gorgeous colour, flimsy zip {appearance +3, quality -2}
    3 Late delivery and a perfect fit {delivery -2, fit +3}
    3 Powerful motor with baffling controls {performance +2, ease_of_use -2}
    4 Despite the high price I love it {price -1, satisfaction +3}
    2 fast shipping useless seller {delivery +2, support -3}
    4 Ugly and indestructible {appearance -2, quality +3}
    3 Easy setup, feeble battery {ease_of_use +2, performance -2}
    3 Pinches my toes while looking fabulous {fit -2, appearance +3}
    2 Bargain price and seams already splitting {price +2, quality -2}
    3 Faulty switch, brilliant customer service {quality -2, support +3}
    3 Solid frame with dreadful instructions {quality +2, ease_of_use -3}
    4 Crushed box, superb sound {delivery -2, performance +3}
    3 Comfortable and overpriced {fit +2, price -2}
    2 Weak suction despite the sleek design {performance -2, appearance +2}
    3 Prompt refund, sizing way off {support +2, fit -2}
    4 Fiddly assembly and great value {ease_of_use -1, price +2}
    3 Cuts beautifully, weighs a ton {performance +3, fit -2}
    3 Unhelpful helpline and a well built machine {support -2, quality +2}
    2 Arrived early with a hideous print {delivery +2, appearance -2}
    4 expensive works wonders {price -1, performance +3}
    4 Great purchase despite the slow courier {satisfaction +2, delivery -1}
    3 Bulky with really simple controls {fit -1, ease_of_use +2}
    2 Stylish kettle, takes forever to boil {appearance +2, performance -2}
    2 Handle snapped and postage was speedy {quality -3, delivery +2}
    3 Heats evenly while cleaning it is a chore {performance +2, ease_of_use -2}
    3 Drab shade, true to size {appearance -1, fit +2}
    3 Thick leather and a ridiculous price {quality +2, price -2}
    3 Parcel went missing, seller was wonderful {delivery -2, support +3}
    3 Intuitive menus with creaky plastic {ease_of_use +2, quality -2}
    2 Blurry pictures, handy pocket size {performance -2, fit +2}
    4 Cute, sturdy, slightly tight {appearance +2, quality +2, fit -1}
    2 Late, overpriced, decent stitching {delivery -2, price -2, quality +1}
    3 Affordable with nonexistent support {price +2, support -2}
    2 Disappointing product in excellent packaging {satisfaction -2, delivery +2}
    3 Crisp screen and a wobbly hinge {performance +2, quality -2}
    3 Nightmare to build, beautiful in the lounge {ease_of_use -3, appearance +3}
    3 Fits like a glove, leaks like a sieve {fit +3, performance -3}
    3 Warranty refused while the thing performs fine {support -2, performance +1}
    3 Next day delivery and an unreadable manual {delivery +2, ease_of_use -2}
    3 thin fabric lovely pattern {quality -2, appearance +2}
    4 Happy overall with slightly long sleeves {satisfaction +2, fit -1}
    4 Steep price, outstanding aftercare {price -1, support +3}
    2 Helpful agent and a useless gadget {support +2, performance -3}
    3 Tacky finish with excellent battery life {appearance -2, performance +3}
    3 Built to last, painful to wear {quality +3, fit -2}
    3 Three weeks shipping and half the shop price {delivery -2, price +2}
    2 Looks classy and costs far too much {appearance +2, price -2}
    2 Barely dries anything despite the low price {performance -2, price +1}
    3 Lightweight with an awkward clasp {fit +2, ease_of_use -2}
    4 Confusing app, accurate readings {ease_of_use -2, performance +2}
    2 Well packed, badly made {delivery +2, quality -2}
    3 Runs small and returns are painless {fit -2, support +2}
    3 Blends smoothly, dumped in the rain by the driver {performance +2, delivery -2}
    4 Paint chips a little and I'd still buy again {quality -1, satisfaction +2}
    3 Assembled in minutes, looks dreadful {ease_of_use +2, appearance -2}
    2 Emails unanswered, boots really comfy {support -2, fit +2}
    3 Good value with scratchy uncomfortable straps {price +2, fit -2}
    4 Costs a lot and couldn't be simpler to use {price -1, ease_of_use +3}
    2 Elegant lamp, rude vendor {appearance +2, support -2}
    2 Dim beam in a rugged casing {performance -2, quality +2}
    4 Recommended despite the boring design {satisfaction +2, appearance -1}
    3 Battered packaging and a stunning vase {delivery -2, appearance +3}
    3 Replacement sent instantly, installation still a headache {support +3, ease_of_use -2}
    2 Rusted quickly while being easy to handle {quality -2, ease_of_use +1}
    3 Effective cream, extortionate price {performance +2, price -3}
    3 too heavy very durable {fit -2, quality +2}
    3 Quick dispatch and a baggy waist {delivery +2, fit -2}
    1 Regret buying it despite the pretty case {satisfaction -3, appearance +1}
    4 Compact, quick to charge, bit dear {fit +2, performance +2, price -1}
    4 Stiff buttons with top notch materials {ease_of_use -1, quality +3}
    1 Great discount, dead within a week {price +2, quality -3}
    3 Patchy signal and patient tech support {performance -2, support +2}
    3 Snug fit with a garish logo {fit +2, appearance -2}
    3 Careless courier, foolproof instructions {delivery -2, ease_of_use +3}
    3 Can't fault the workmanship, can't reach the seller {quality +3, support -2}
    3 Loose screws and impressive power {quality -2, performance +3}
    3 Keeps me warm while looking like a bin bag {performance +2, appearance -2}
    3 Joli design, plastique fragile {appearance +2, quality -2}
    3 Livraison tardive et taille parfaite {delivery -2, fit +3}
    3 Très efficace avec une notice incompréhensible {performance +2, ease_of_use -2}
    4 Malgré le prix élevé, ravie de mon achat {price -1, satisfaction +3}
    3 vendeur réactif autonomie nulle {support +2, performance -3}
    3 Trop lourd et vraiment solide {fit -2, quality +2}
    3 Montage facile, couleur affreuse {ease_of_use +2, appearance -2}
    3 Miese Verarbeitung, blitzschneller Versand {quality -2, delivery +3}
    3 Starke Leistung und unverschämter Preis {performance +2, price -3}
    4 Trotz kniffligem Aufbau sehr stabil {ease_of_use -1, quality +2}
    3 Schicke Jacke mit zu engen Ärmeln {appearance +2, fit -2}
    3 Kundendienst unerreichbar Bedienung kinderleicht {support -2, ease_of_use +3}
    3 Günstig und hässlich {price +2, appearance -2}
    3 Akku schwach, Sitz bequem {performance -2, fit +2}
    3 Envío rápido y costuras pésimas {delivery +2, quality -3}
    3 Talla pequeña, color precioso {fit -2, appearance +3}
    3 Buen precio con instrucciones confusas {price +2, ease_of_use -2}
    4 Pese a ser caro funciona de maravilla {price -1, performance +3}
    2 muy resistente atención al cliente horrible {quality +2, support -3}
    3 Poca potencia y facilísima de limpiar {performance -2, ease_of_use +3}
    4 Buena compra, embalaje mejorable {satisfaction +2, delivery -1}
    3 Materiali scadenti, assistenza impeccabile {quality -2, support +3}
    3 Scarpe bellissime e scomode {appearance +3, fit -2}
    4 Nonostante il ritardo del corriere, aspira benissimo {delivery -1, performance +3}
    3 Facile da usare con un prezzo esagerato {ease_of_use +2, price -2}
    3 brutto da vedere molto robusto {appearance -2, quality +2}
    2 Consegna puntuale, batteria deludente {delivery +2, performance -2}
    3 Κακή ποιότητα και πολύ καλή τιμή {quality -2, price +2}
    3 Όμορφο σχέδιο, στενή εφαρμογή {appearance +2, fit -2}
    4 Παρά τις δύσκολες ρυθμίσεις, δουλεύει άψογα {ease_of_use -1, performance +3}
    2 Γρήγορη αποστολή με απαράδεκτη εξυπηρέτηση {delivery +2, support -3}
    3 αδυναμη μπαταρια γερη κατασκευη {performance -2, quality +2}
    3 Εύχρηστο και πανάκριβο {ease_of_use +2, price -2}
