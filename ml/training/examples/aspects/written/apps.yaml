# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
apps:
  concepts:
    satisfaction:
      about: How pleased the user is with the app as a whole | Overall verdict, recommendation, thanks or uninstalling | Overall opinion
      words: app | application | recommend | love it | uninstall
    reliability:
      about: Crashes, freezes, bugs and error messages | Whether the app opens and works as it should | Stability
      words: crash | bug | error | freezes | not working | stable | glitch
    speed:
      about: Loading times, lag and responsiveness | How fast the app starts and reacts | Performance
      words: slow | fast | lag | loading | quick | sluggish
    ease_of_use:
      about: Interface, design, menus and navigation | How easy the app is to understand and use | Usability
      words: easy | simple | confusing | interface | design | user friendly | layout
    features:
      about: Functions, options, tools and feature requests | Whether the app can do what people need | Functionality
      words: feature | option | function | please add | missing | tools
    sign_in:
      about: Registration, login, passwords and verification codes | Whether people can get into their account | Logging in
      words: login | password | otp | sign up | verification | register | fingerprint
    security:
      about: Security, privacy, tracking and permissions | How safe the account and personal data are | Privacy and safety
      words: secure | privacy | permissions | hacked | safe | tracking
    updates:
      about: New versions, upgrades and their frequency | Whether updates make the app better or worse | App updates
      words: update | version | upgrade | release | patch
    payments:
      about: Payments, transfers, checkout and refunds | Whether paying and sending money goes smoothly | Transactions
      words: payment | transfer | transaction | refund | checkout | deducted
    price:
      about: Price, fees, subscriptions and advertisements | How much it costs, in money or in ads | Cost and ads
      words: expensive | free | fees | subscription | ads | paywall | premium
    support:
      about: Help desk, live chat and replies from the developer | How well customer support helps with problems | Customer service
      words: support | customer care | helpdesk | reply | agent | call centre
  reviews: |
    5 nice app {satisfaction +2}
    1 After update its not opening {updates -2, reliability -3} please fix it fast {reliability -1}
    4 Good for counting my steps and water {features +2} but widget sometimes show yesterday number {reliability -1}
    1 otp not coming {sign_in -2}
    5 👍👍👍 {satisfaction +2}
    2 Every level one ad, 30 second. {price -2} Puzzles itself are fun {other +2} but i watch more than i play {price -2}
    3 ok {satisfaction +1}
    5 Very easy and fast to send money for my family {ease_of_use +2, speed +2, payments +2} thank you {satisfaction +2}
    1 Money deducted but recharge not done. {payments -3} I mail 4 times no one responding {support -3} fraud peoples {satisfaction -3}
    3 plz add dark mode {features -1}
    5 Excellent {satisfaction +3}
    2 why a torch needs my location and microphone?? {security -2}
    4 I use it on the tram every morning. {} Timetables pop up instantly {speed +2} and buying a ticket is two taps. {payments +2, ease_of_use +2} Would be five stars if I could pin a stop. {features -1}
    1 worst {satisfaction -3}
    2 too much slow {speed -2}
    5 No ads no account no nonsense, {price +3, sign_in +1} just a metronome that keeps time. {reliability +2}
    3 The lessons are good {other +2} however after unit 3 all is locked for premium {price -2}
    1 I changed my phone {} now it say device not recognised and i cant enter my account since 9 days {sign_in -3} branch says call helpline, helpline says go branch {support -3}
    4 usefull {satisfaction +2}
    5 Wrote to the dev on Sunday about a sync issue and he answered within the hour {support +3, reliability -1} and shipped a patch on Tuesday. {updates +3} Who does that?? {support +3}
    2 Old one was better {updates -2}
    1 😡😡 {satisfaction -3}
    3 Beautiful looking, buggy as anything {ease_of_use +2, reliability -2}
    4 good app {satisfaction +2} only fingerprint some time not accept {sign_in -1}
    5 my grandma is 84 and she figured it out by herself {ease_of_use +3}
    1 Free trial my foot. Took the whole year up front {price -3, payments -2} and refuses to give it back. {payments -3}
    2 white screen only {reliability -2}
    3 How can i change my adress? {}
    5 I love it ❤️ {satisfaction +3}
    2 The driver was rude and the car smelled {other -2} app itself works ok {reliability +1}
    4 Notes are encrypted on the device, which is why I picked it. {security +2} Editor is a bit bare. {features -1}
    1 Somebody from other country enter my account and order 3 phones {security -3} and the chat bot just send me FAQ link {support -3}
    5 super fast {speed +3}
    3 Not bad {satisfaction +1} need some improvment {satisfaction -1}
    2 Every week update update update 200mb {updates -2} my data is finish {other -1}
    4 Fair price for what you get {price +2} and never lost a recording. {reliability +2}
    1 not working {reliability -2}
    5 Best photo editor, {satisfaction +3} so many filters and background remover also {features +3}
    2 where did you hide the search button?? took me ten min to find {ease_of_use -2}
    3 Drains battery like crazy {other -2} otherwise does the job {satisfaction +1}
    5 Muy buena, fácil de usar {satisfaction +2, ease_of_use +2}
    1 Depois da atualização não abre mais {updates -2, reliability -3}
    2 Ständig muss man sich neu anmelden, {sign_in -2} nervt. {satisfaction -2}
    4 Appli pratique et claire, {ease_of_use +2} dommage qu'on ne puisse pas exporter en PDF {features -1}
    1 kode otp gak masuk masuk {sign_in -3} cs nya juga gak bales {support -2}
    5 Отлично {satisfaction +3}
    3 Carina {satisfaction +1} ma troppa pubblicità {price -2}
    2 çok yavaş, sürekli donuyor {speed -2, reliability -2}
    5 gud {satisfaction +2}
    1 Pathetic app. {satisfaction -3} Always server down at month end {reliability -3}
    4 Signing up took a minute, {sign_in +2} the map is clear, {ease_of_use +2} unlock fee is a little steep. {price -1}
    5 Been on it for six years across four phones {} and I can't remember a single crash {reliability +3}
    2 i am not able to download statement there is no such option {features -2}
    3 so so {satisfaction 0}
    1 Congratulations to whoever thought grey text on a grey background was a good idea. {ease_of_use -3}
    4 New version is much smoother 👌 {updates +2, speed +2}
    5 safe and secure {security +2}
    2 Card declined at checkout three times, same card works everywhere else {payments -2} ended up ordering by phone {}
    1 dont download {satisfaction -3}
    3 I have the paid plan {price 0} on version 6.2. {updates 0} Calendar view is handy, {features +2} reminders go off late or not at all. {reliability -2}
    5 Customer care lady was very patient and solve my problem 🙏 {support +3}
    4 Nice game for time pass {satisfaction +2}
    2 forgot password link goes to a page that asks for my password {sign_in -2}
    1 Day after I registered the spam calls began. {security -3, sign_in 0} Coincidence? They sell your number. {security -3}
    5 wow {satisfaction +3}
    3 Transfer is instant {payments +2, speed +2} but charges is increasing every time {price -2}
    4 Easy recipes that my kids really eat {other +2} and the shopping list builds itself {features +2}
    2 laggy 😒 {speed -2}
    1 Lost 2 years of journal entries when it synced. {reliability -3} No backup option. {features -2} I actually cried. {satisfaction -3}
    5 it have everything what i need {features +3}
    3 Just installed, will see {}
    4 Bit of a learning curve {ease_of_use -1} but nothing else on a phone has layers and masks like this {features +3}
    2 Abandoned? Last release was in spring two years ago {updates -2} and it shuts itself on my new tablet {reliability -2}
    5 thanks team {satisfaction +2}
    1 selfie verification fail 20 times. It is my face!!! {sign_in -3}
    4 Refund was back on my card next morning, no questions {payments +2}
    3 Fast delivery, food was hot {other +2} the app is a maze though {ease_of_use -2}
    2 bad {satisfaction -2}
    5 One payment of 3 quid and its yours forever. {price +3} More of this please {satisfaction +2}
    1 Me cobraron dos veces el mismo viaje {payments -3} y nadie da la cara {support -3}
    5 ótimo app, leve e rápido {satisfaction +3, speed +2}
    3 Werkt meestal wel, {reliability +1} maar het menu is onoverzichtelijk {ease_of_use -2}
    1 Nie da się zalogować od tygodnia {sign_in -3}
    5 تطبيق ممتاز وسهل الاستخدام {satisfaction +3, ease_of_use +2}
    2 アップデートしてから重くなった。{updates -2, speed -2} 広告も多すぎ。{price -2}
    4 Übersichtlich und kostenlos, {ease_of_use +2, price +2} ein Widget wäre noch schön {features -1}
    1 bekar app hai {satisfaction -3} paisa kat gaya ticket nahi mila {payments -3}
    4 Very helpfull for students {satisfaction +2} kindly add hindi language also {features -1}
    1 something went wrong something went wrong something went wrong. thats all it knows {reliability -3}
    5 simple. {ease_of_use +2}
    2 It takes 5 minute only to show balance {speed -2} even my network is full {}
    3 Good idea, poor execution. {satisfaction -1} Scanner misses half the barcodes {reliability -2} and typing them in is a chore. {ease_of_use -1}
    5 Face unlock gets me in before I've even looked properly {sign_in +3, speed +2}
    1 Scam 🤬 {satisfaction -3}
    4 Like that it only asks for the camera and nothing else {security +2}
    2 You removed the sleep timer in this update. WHY {updates -2, features -2}
    3 fine i guess {satisfaction +1}
    5 I pay light bill water bill school fees all from my bed {payments +3, features +2} no more queue {satisfaction +2}
    1 On hold 50 mins then they cut the call {support -3}
    4 Accurate forecasts {other +2} and the small banner doesn't bother me {price +1}
    2 Cant even look at the menu without making an account {sign_in -2} no thanks {satisfaction -2}
    5 ⭐⭐⭐⭐⭐ {satisfaction +3}
    3 Video call freeze when third person join {reliability -2} voice is clear {other +2}
    1 Our school makes us use this. {} I have three kids so three separate logins, {sign_in -2} each one takes an age to load, {speed -2} homework is under Messages for some reason, {ease_of_use -2} attachments never open, {reliability -2} and there's a 60p charge each time I top up lunch money. {price -2, payments 0} To be fair the absence form is useful. {features +1} Bring back paper letters. {satisfaction -3}
    4 works well {reliability +2}
    2 12.99 a month for a habit tracker lol {price -2}
    5 Each update brings something I actually want {updates +3, features +2}
    3 pending pending, transaction always pending, then after one hour success {payments -2, speed -2}
    1 useless {satisfaction -3}
    5 Got a warning the moment someone tried my account from another city and it blocked them. {security +3} Impressed. {satisfaction +2}
    4 cool 😎 {satisfaction +2}
    2 Buttons too small for old peoples {ease_of_use -2}
    3 Edit: they got back to me and restored my coins, {support +2} raising from 1 star. {satisfaction +1} Still hangs now and then. {reliability -1}
    5 Helped me stay stable through a really hard year. {satisfaction +3} The breathing timer especially {features +2}
    1 It says update required, I go to store, there is no update. {updates -3} So now I can't use at all {reliability -3}
    4 Quick, tidy, a touch pricey {speed +2, ease_of_use +2, price -1}
    2 no offline mode = pointless on a hike {features -2}
    5 very very good aap {satisfaction +3}
    1 my withdrawal not recieved from 12 days {payments -3}
    3 Matchmaking is unfair, {other -2} graphics are lovely {other +2}
    4 Never had to contact support {support 0} because nothing has ever gone wrong {reliability +3}
    2 logs me out every time i switch to read the code 🤦 {sign_in -2}
    5 Free and no ads?? how {price +3}
    1 I could see another patient's test results in my inbox. {security -3} Reported it, silence. {support -3}
    3 average {satisfaction 0}
    4 I like new look {ease_of_use +2, updates +2} but opening take little time {speed -1}
    2 Songs stop when screen is off {reliability -2} tried reinstall, clear cache, everything {}
    5 Nul besoin de mode d'emploi, tout est intuitif {ease_of_use +3} bravo {satisfaction +3}
    1 pésima {satisfaction -3}
    2 Постоянно вылетает, {reliability -2} поддержка отвечает шаблонами {support -2}
    4 mantap, transfer gratis dan cepat {satisfaction +2, price +2, payments +2, speed +2}
    3 O app é bom {satisfaction +2} mas o pix vive fora do ar {payments -2, reliability -2}
    5 很好用，界面简洁 {satisfaction +2, ease_of_use +2}
    1 Vuole l'accesso a rubrica e foto senza motivo. {security -2} Disinstallata. {satisfaction -3}
    4 Funkar bra, {reliability +2} saknar mörkt läge {features -1}
    5 Perfect 💯 {satisfaction +3}
    2 chat agent closed the ticket as solved. it is not solved {support -2}
    1 Sir my account is blocked without any reason please unblock {sign_in -2}
    4 Splitting the bill with flatmates is painless now {features +2, ease_of_use +2}
    3 Too many notifications {other -1} and the switch to stop them is buried five screens deep {ease_of_use -2}
    5 runs like butter even on my 7 year old phone {speed +3}
    2 meh {satisfaction -1}
    1 Paid for lifetime. Now lifetime apparently means until they invent a subscription. {price -3} Never trusting this developer again {satisfaction -3}
    4 tap to pay never lets me down {payments +2, reliability +2}
    3 Would be great if I could sort by date {features -1}
    5 Amazing application for learn english {satisfaction +3} my speaking is more fast now {other +2}
    2 stuck at 99% {reliability -2}
    1 Thanks for the update, I was getting tired of having all my playlists. {updates -3, reliability -3}
    4 Two step check is slightly annoying {sign_in -1} but I know my savings are protected {security +2}
    5 best {satisfaction +3}
    3 Has lots of tools, {features +2} I just can't understand any of the icons {ease_of_use -2}
    2 Service fee, small order fee, busy fee. A sandwich came to 19 {price -3}
    1 👎 {satisfaction -2}
    5 They finally fixed the bluetooth dropouts {updates +2, reliability +2} happy again {satisfaction +2}
    4 not bad at all {satisfaction +2}
    2 letters appear 2 seconds after i type them {speed -2}
    3 I pay by card normally. {payments 0} Is it possible to use in abroad? {}
    1 Stood in the rain at the meter while it spun and spun, {speed -3} payment never went through {payments -3} and I got a fine. {other -2}
    5 Registration was so smooth, only ID photo and done {sign_in +3}
    4 Good good {satisfaction +2}
    2 there is no human to talk, only robot {support -2}
    5 Open source, no trackers, data stays on my phone. {security +3} Not pretty, {ease_of_use -1} don't care. Love it. {satisfaction +3}
    1 Crash crash crash {reliability -3}
    3 the free version is enough for me {price +1} bit slow {speed -1}
    4 My son loves the dinosaur levels {other +2} and I like that I can set a time limit {features +2}
    2 not user friendly {ease_of_use -2}
    1 0 star if possible {satisfaction -3}
    5 Switched from my old bank, {} night and day. {satisfaction +3} Card freeze, savings pots, spending charts, {features +3} no charge abroad {price +3} and when I lost my wallet a real person picked up at 2am. {support +3} Salary lands a day early too. {payments +2} Only gripe is the pin pad moves around. {sign_in -1}
    3 sometime work sometime no {reliability -1}
    2 ad has a fake X that opens the store {price -2}
    4 Regular updates, responsive devs {updates +2, support +2}
    1 La nueva versión es un desastre, {updates -3} no se encuentra nada {ease_of_use -2}
    5 Top {satisfaction +3}
    2 Abonnement beaucoup trop cher {price -2} pour si peu de fonctions {features -2}
    1 Doğrulama kodu gelmiyor {sign_in -2} rezalet {satisfaction -3}
    4 ứng dụng tốt, chuyển tiền nhanh {satisfaction +2, payments +2, speed +2}
    3 편하긴 한데 {ease_of_use +1} 오류가 좀 많아요 {reliability -2}
    5 Der Support hat mir am selben Tag geholfen, sehr nett {support +3}
    2 demora uma eternidade pra carregar {speed -2}
    5 osm 🔥🔥 {satisfaction +3}
    1 My number is showing already registered but login says user not found. what is this {sign_in -3}
    4 Reader is comfortable and uncluttered. {ease_of_use +2} Library could have more crime novels. {other -1}
    2 promo code accepted then full amount taken from card {payments -2}
    3 Its okay for basic things {features +1}
    5 No issues so far {reliability +2}
    1 Shares your cycle data with "partners". Read the policy, ladies. {security -3}
    2 takes 2gb of storage {other -2}
    4 worth the money {price +2}
    5 God bless the makers of this app 🙏 {satisfaction +3}
    3 Redesign looks fresh {ease_of_use +1, updates +1} but what was one tap is now four {ease_of_use -2}
    1 Alarm didn't ring. Missed my flight. {reliability -3} You had one job {satisfaction -3}
    4 pls make it for tablet landscape {features -1} rest is great {satisfaction +2}
    2 Very poor service from helpdesk {support -2}
    5 Scans 20 pages before my office machine has warmed up {speed +3}
    1 hate it {satisfaction -3}
    3 Cashback comes eventually {payments -1} offers are decent {other +1}
    4 i was afraid to put my card in apps but this one i trust {security +2}
    2 Full of fake profiles {other -2} and you must pay to even read a message {price -2}
    5 So convenient {ease_of_use +2}
    1 since yesterday no internet connection it say. my internet is fine!! {reliability -2}
    3 hello {}
    4 Password reset worked first go, {sign_in +2} which is more than I can say for their website {other -1}
    2 Forced upgrade right when I'm at the till, every single time {updates -2}
    5 Can't fault it. {satisfaction +3}
    1 Sent rent to my landlord, left my account, never reached his. {payments -3} Five agents, five different stories. {support -3} Closing the account Friday. {satisfaction -3}
    3 Nice but hang {satisfaction +1, reliability -2}
    4 The route planner knows about bike lanes, big plus {features +2} rerouting could be snappier {speed -1}
    2 disappointed 😞 {satisfaction -2}
    5 Zero commission and orders fill straight away {price +3, payments +2, speed +2}
    1 Emailed my password back to me in plain text. In this decade. {security -3}
    4 lovely little app {satisfaction +2}
    2 cannot edit or delete a entry once saved, very basic thing {features -2}
    3 support polite but useless {support -1}
    5 Clear big letters, everything is where you expect {ease_of_use +3}
    1 More ads than a shopping channel {price -3}
    4 Po aktualizacji działa dużo szybciej {updates +2, speed +2}
    1 Arnaque, {satisfaction -3} toujours pas remboursé après deux mois {payments -3}
    5 me encanta 😍 {satisfaction +3}
    3 lumayan {satisfaction +1} tapi iklannya kebanyakan {price -2}
    2 Accesso con impronta sparito dopo l'aggiornamento {sign_in -2, updates -2}
    5 Зручно, швидко, без комісії {ease_of_use +2, speed +2, price +2}
    1 เข้าแอปไม่ได้เลย เด้งตลอด {reliability -3}
    4 Me siento seguro usándola, {security +2} solo falta poder programar pagos {features -1}
    5 fantastic work guys keep it up {satisfaction +3}
    2 Captcha after captcha after captcha just to see my own points {sign_in -2}
    1 rubbish {satisfaction -3}
    3 Thermostat pairs fine. {reliability +1} Setting a schedule needs an engineering degree. {ease_of_use -2}
    4 i get my loan in 10 minutes {speed +2, payments +2} interest is little high {price -1}
    5 Auto captions alone save me hours every week {features +3}
    2 gps jumps around, said I ran through a lake {reliability -2}
    1 This app is not safe. my photos become public without asking me {security -3}
    3 3 stars for now {satisfaction 0}
    4 Handy 👍 {satisfaction +2}
    5 The help chat walked me through moving everything to my new phone {support +2} nothing lost {reliability +2}
    2 it was good before, {satisfaction -1} each version more heavy and more slow {updates -2, speed -2}
    1 They doubled the price overnight {price -3} bye {satisfaction -2}
    4 Does what it says on the tin {satisfaction +2}
    3 only accept credit card, please put mobile money {payments -1, features -1}
    5 very fast otp and easy login {sign_in +2, speed +2, ease_of_use +2}
    2 Home page is so crowded I get headache {ease_of_use -2}
    1 wont install {reliability -2}
    4 I drive lorries and use it mostly at night. {} Height and weight limits are a godsend, {features +3} maps get refreshed monthly, {updates +2} it has fallen over maybe twice in a year. {reliability +1} The voice is irritating. {other -1} Yearly cost is less than one wrong turn. {price +2} Recommended to the lads at the depot. {satisfaction +2}
    5 🥰 {satisfaction +3}
    2 The developer reply same copy paste under every review {support -2}
    3 Great for crash course before exam {satisfaction +2} some answers are wrong {other -2}
    1 cancelled in march, still being billed in june {payments -3}
    4 light and quick no bugs {speed +2, reliability +2}
    2 Not good {satisfaction -2}
    5 Thank you for keeping it free for teachers {price +3}
    3 Password rules are silly, have to change it every month {sign_in -1} rest is alright {satisfaction +1}
    1 time waste {satisfaction -3}
    4 Was sceptical of the big overhaul but it has grown on me {updates +2}
    2 Picture buffers every minute during live match {speed -2, reliability -2} i hear neighbours celebrate before i see the goal {speed -2}
    5 hides my number from buyers, good for womens safety {security +3}
    3 Nothing special, same features as all the others {features -1, satisfaction 0}
    1 Boarding pass vanished at the gate. {reliability -3} Print yours. {satisfaction -2}
    4 QR payment very smooth {payments +2}
    5 lifesaver {satisfaction +3}
    2 pay to win {price -2}
    1 Sehr schlecht. {satisfaction -3} Aktivierungsbrief kam nie an, {sign_in -3} Hotline dauerbesetzt. {support -2}
    5 harika bir uygulama teşekkürler {satisfaction +3}
    3 Ça fait le job {satisfaction +1} mais un peu lent au démarrage {speed -1}
    4 Atendimento resolveu meu estorno no mesmo dia {support +2, payments +2}
    2 Te veel trackers, {security -2} jammer {satisfaction -1}
    5 ang ganda, madaling gamitin {satisfaction +3, ease_of_use +2}
    1 التحديث الجديد سيء جدا {updates -3}
    3 нормально, {satisfaction +1} но подписка дороговата {price -1}
    4 I am using since 2019 {} mostly no problem {reliability +1}
    1 very bad experience {satisfaction -3} date of birth field not accepting so cant register {sign_in -3, reliability -2}
    5 Drag, drop, done. {ease_of_use +3}
    2 Export puts a giant watermark unless you cough up {price -2}
    3 Needs folders. {features -1} Needs a search box. {features -1} Solid otherwise. {satisfaction +1}
    5 superb {satisfaction +3}
    1 took my money for gems, no gems {payments -3}
    4 Asked a dumb question, got a kind answer {support +2}
    2 Splash screen for 20 sec, by then the visitor has left my door {speed -3}
    3 good content bad app {other +2, satisfaction -2}
    5 it remember me, no need to type password again and again {sign_in +2}
    1 keeps turning my location back on by itself. creepy {security -3}
    4 Quite good actually {satisfaction +2}
    2 "Bug fixes and improvements" and yet the same bugs {updates -2, reliability -2}
    5 Works offline, syncs when I'm back, never a duplicate {features +2, reliability +3}
    3 🤔 {}
    1 too much complicated i cant understand nothing {ease_of_use -3}
    4 Cheaper than the gym {price +2} and the trainers are motivating {other +2}
    2 The shoes came in wrong size {other -2} and return button does nothing {reliability -2}
    5 my favorite {satisfaction +3}
    3 limit for daily transfer is too low {payments -1}
    1 No phone number, no email, contact form gives 404 {support -3}
    4 Nice colours and smooth animation {ease_of_use +2, speed +1}
    2 don't like {satisfaction -2}
    5 Ten years on and they still add things every month {updates +3} without ever asking another penny {price +3}
    1 Login loop. Enter details, tick box, back to start. {sign_in -3, reliability -2}
    3 Tuner is accurate, {reliability +2} chord library is thin {features -1}
    4 👌 {satisfaction +2}
    5 Invoices get paid quicker since clients can just click the link {payments +3}
    2 no pin lock, anyone who pick my phone can read all {security -2, features -2}
    1 Horrible horrible app {satisfaction -3} slow and always error {speed -2, reliability -3}
    5 ottima, mai un problema {satisfaction +3, reliability +3}
    2 no me deja registrarme, dice correo invalido {sign_in -2}
    4 シンプルで使いやすいです。{ease_of_use +2} バックアップ機能があれば完璧。{features -1}
    1 lemot parah {speed -3}
    3 Ganz ok, {satisfaction +1} Bezahlen klappt aber erst beim zweiten Versuch {payments -1}
    5 bahut accha app hai {satisfaction +3}
    2 Aplicația se blochează mereu {reliability -2}
    1 乱扣费，{payments -3} 客服根本找不到人 {support -3}
    4 I only wish the timer kept going in background {features -1} otherwise exactly what i wanted {satisfaction +2}
    5 Good service {satisfaction +2}
    1 Phone gets hot like iron {other -2} then game close itself {reliability -3}
    3 Rates are good, {price +2} ID check took four days {sign_in -2}
    2 wish I never updated {updates -2}
    5 Search finds a mail from 2014 in a blink {speed +3, features +2}
    4 No complaints {satisfaction +2}
    1 Screen reader can't read any of the buttons. I'm blind and completely shut out. {ease_of_use -3} Told them in January and got a survey. {support -2}
    3 add more levels pls i finished all {features -1}
    5 trusted app 💚 {security +2, satisfaction +2}
    2 they charge 2 for checking my own balance {price -2}
    4 Booking a court is straightforward, {ease_of_use +2} saved card makes checkout quick {payments +2, speed +1}
    1 nonsense {satisfaction -3}
    3 My work installed this for shifts. {} It's not exactly lightning {speed -1} but the rota is always there when I look. {reliability +1}
    5 Met my wife on here so 5 stars {satisfaction +3}
    2 messages arrive twice or never {reliability -2}
    4 Magic link instead of a password, nice touch {sign_in +2}
    1 They leaked our data and we found out from the news {security -3}
    5 nyc {satisfaction +2}
    3 ads ok but why so loud {price -1}
    2 Half of what the website does is missing here {features -2}
    4 Had a wrong charge, {payments -1} chat sorted it in five minutes {support +3}
    5 Rock solid. {reliability +3}
    1 I regret {satisfaction -2}
    3 improved from before {updates +1} still confusing {ease_of_use -2}
    5 Application au top, virements instantanés {satisfaction +3, payments +3}
    1 lixo {satisfaction -3}
    4 Va bastante fluida {speed +2} y los anuncios no molestan {price +1}
    2 Sovellus kaatuu jatkuvasti päivityksen jälkeen {reliability -2, updates -2}
    3 Přehledná, ale pomalá {ease_of_use +2, speed -2}
    5 nzuri sana {satisfaction +3}
    1 Hesabım çalındı, {security -3} destek ekibi ilgilenmiyor {support -3}
    4 Tante funzioni utili {features +2} a un prezzo onesto {price +2}
    2 Liked: plant identification {features +2} Disliked: nagging to go pro on every screen {price -2}
    5 Great!! {satisfaction +3}
    1 3 days under maintenance how we suppose to buy food {reliability -3}
    4 Lets me delete my history and actually opt out {security +2}
    3 Could be faster {speed -1}
    2 dont send code to my old number i dont have it anymore!! no other way to get in {sign_in -3}
    5 it make my business easy, stock, receipt, report all in one {features +3, ease_of_use +2}
    1 Uninstalled. {satisfaction -2}
    4 Fun and relaxing {satisfaction +2} ads only if you choose to watch {price +2}
    3 payout takes 5 working days, others do it in one {payments -1, speed -1}
    2 ugly {ease_of_use -2}
    5 Suggested a feature on their forum, they replied and it was in the next release {support +3, updates +3, features +2}
    1 💩 {satisfaction -3}
    4 helps me a lot with my medicine times {satisfaction +2} never miss a reminder {reliability +2}
    3 Dont know yet my daughter put it on my phone {}
    2 camera opens upside down for cheque deposit {reliability -2}
    5 Instant everything {speed +3}
    1 Greedy. {price -3} Was my favourite game once {satisfaction -2}
    4 decent {satisfaction +1}
    5 Super App, läuft stabil {satisfaction +3, reliability +2}
    2 Trop de mises à jour pour rien {updates -2}
    1 로그인이 계속 풀려요 {sign_in -2} 최악 {satisfaction -3}
    4 bom {satisfaction +2}
    3 estaria bien poder cambiar el tamaño de letra {features -1}
    5 Все платежи проходят моментально, {payments +3, speed +3} спасибо {satisfaction +2}
    2 susah nak guna, mengelirukan {ease_of_use -2}
    5 Helt gratis og ingen reklamer {price +3}
    4 i like this app becouse very simple for order gas {satisfaction +2, ease_of_use +2}
    1 Asked them to erase my data, {security 0} still getting mails with my full address in them {security -2}
    3 okay okay {satisfaction +1}
    2 subtitle not matching after new upgrade {updates -2, reliability -2}
    5 agent call me back in 5 min and fix all 👏 {support +3, speed +2}
    1 fake {satisfaction -3}
    3 Nice stickers 😊 {features +2} too costly {price -2}
    2 wallet top up fail but sms say debited {payments -2}
    4 guest mode is good, not force to register {sign_in +2, features +2}
    5 marvelous 🌟 {satisfaction +3}
    3 Seit Version 4 schneller, {updates +1, speed +2} dafür fehlt der Kalender {features -2}
    1 nao reconhece minha senha de jeito nenhum {sign_in -3}
    4 Respeta la privacidad, se agradece {security +2}
    2 bof {satisfaction -1}
    5 exelent aap {satisfaction +3}
    1 wrost app evr {satisfaction -3}
    5 Ramdev Tolakiya {}
    5 muy buena {satisfaction +2}
    4 gud {satisfaction +2}
    1 not opning {reliability -3}
    5 thanx alot 🙏 {satisfaction +2}
    3 how to change langauge? {ease_of_use -1}
    1 pésima {satisfaction -3}
    5 supper {satisfaction +3}
    2 to many adds {price -2}
    5 ótimo {satisfaction +3}
    1 rubish 👎 {satisfaction -3}
    5 hello {}
    4 nyc one {satisfaction +2}
    1 can not loging my acount {sign_in -3}
    5 mantap {satisfaction +3}
    5 awsome 😍 {satisfaction +3}
    2 only loding loding loding {speed -2}
    1 ужасно {satisfaction -3}
    5 vary esy to use {ease_of_use +2}
    3 need ofline mode pls {features -1}
    1 useles {satisfaction -3}
    5 ممتاز {satisfaction +3}
    5 i am like this apps {satisfaction +2}
    1 where is my refund?? {payments -3}
    4 not bad 🙂 {satisfaction +1}
    5 Okwudi Benamo {}
    1 berbat {satisfaction -3}
    5 amezing {satisfaction +3}
    2 new updat very bad {updates -2}
    5 fast n relaible {speed +2, reliability +2}
    1 bakwas {satisfaction -3}
    4 good {satisfaction +2} but litle slow {speed -1}
    5 très bien {satisfaction +2}
    1 custmer care no pick call {support -3}
    5 osm 🔥🔥 {satisfaction +3}
    3 avrage {satisfaction 0}
    1 Schrott {satisfaction -3}
    5 God bless the developers {satisfaction +3}
    1 they steal ur data {security -3}
    5 luv it ❤️ {satisfaction +3}
    2 keeps crushing {reliability -2}
    5 çok güzel {satisfaction +3}
    5 good morning sir {}
    1 wast of time {satisfaction -3}
    4 helpfull for student {satisfaction +2}
    1 schifo {satisfaction -3}
    3 is there tablet version {features -1}
    5 perfact {satisfaction +3}
    1 code never came 😤 {sign_in -3}
    5 ดีมาก {satisfaction +3}
    5 totaly free wow {price +3}
    2 confusin menu {ease_of_use -2}
    1 beznadziejna {satisfaction -3}
    5 bestest app in world {satisfaction +3}
    1 scam scam scam {satisfaction -3}
    4 okey {satisfaction +1}
    5 Mirvana Q {}
    5 tuyệt vời {satisfaction +3}
    1 payment faild again {payments -3}
    5 tq so much {satisfaction +2}
    2 not gud {satisfaction -2}
    1 最悪 {satisfaction -3}
    5 no hang no problem {reliability +2}
    3 sir add tamil keyboard {features -1}
    5 отлично {satisfaction +3}
    1 horible experiance {satisfaction -3}
    4 nice game {satisfaction +2} less ads plz {price -1}
    5 좋아요 {satisfaction +2}
    5 fantastik 👏 {satisfaction +3}
    1 blank white screen only {reliability -3}
    2 to costly {price -2}
    1 lixo {satisfaction -3}
    5 verry naic {satisfaction +2}
    5 hi everyone 👋 {}
    1 dont instal {satisfaction -3}
    5 好用 {satisfaction +2}
    5 transfer reach in second {payments +3, speed +3}
    3 so so {satisfaction 0}
    1 nul {satisfaction -3}
    2 why u remove the search {features -2}
    5 grate job team {satisfaction +3}
    1 stupit app 🤬 {satisfaction -3}
    4 lumayan {satisfaction +1}
    5 suport solved in 5 min {support +3}
    1 froud company {satisfaction -3}
    5 बहुत बढ़िया {satisfaction +3}
    4 simpal and gud {ease_of_use +2, satisfaction +2}
    2 lagging to much 🐌 {speed -2}
    5 Haroun Belkadri {}
    1 زفت {satisfaction -3}
    5 wonderfull {satisfaction +3}
    3 how i reset pasword {sign_in -1}
    1 pathatic {satisfaction -3}
    5 ottima {satisfaction +3}
    5 feel safe with it 🔒 {security +2}
    1 update spoil everything {updates -3}
    4 its fine i guess {satisfaction +1}
    2 muy lenta {speed -2}
    5 thank u for this aplication {satisfaction +2}
    1 trash 🗑️ {satisfaction -3}
    5 nzuri sana {satisfaction +3}
    2 batery drain {other -2}
    5 beutiful design ✨ {ease_of_use +3}
    1 charged twise {payments -3}
    1 jelek {satisfaction -2}
    5 marvellos {satisfaction +3}
    5 Assalamualaikum {}
    3 can u make font biger {ease_of_use -1}
    1 very very bed app {satisfaction -3}
    5 klasse {satisfaction +3}
    4 works ok 👌 {reliability +1}
    1 zero star if posible {satisfaction -3}
    5 عالی {satisfaction +3}
    5 so many filter love it {features +3, satisfaction +3}
    2 allways log me out {sign_in -2}
    1 waardeloos {satisfaction -3}
    5 goood {satisfaction +2}
    1 nobody reply my email {support -2}
    3 más o menos {satisfaction 0}
    5 10/10 no notes {satisfaction +3}
    2 dissapointed 😞 {satisfaction -2}
    5 Tulsiram Bhadke {}
    5 polecam {satisfaction +2}
    1 sarver error all day {reliability -3}
    4 cool stuf {satisfaction +2}
    1 отстой {satisfaction -3}
    5 new version is fire {updates +3}
    3 when is next update coming {updates -1}
    1 nonsence {satisfaction -3}
    5 খুব ভালো {satisfaction +3}
    5 it help me too much {satisfaction +3}
    2 why need my contacts {security -2}
    1 não abre {reliability -3}
    5 briliant {satisfaction +3}
    4 easy app {ease_of_use +2} but fee is high {price -1}
    1 hate it 😠 {satisfaction -3}
    5 ang ganda {satisfaction +3}
    5 hola {}
    2 poor {satisfaction -2}
    5 quik signup {sign_in +2, speed +2}
    1 quá tệ {satisfaction -3}
    5 thankyou dear {satisfaction +2}
    1 evrything is paid now {price -3}
    3 plz bring back old widget {features -1}
    5 τέλεια {satisfaction +3}
    5 number 1 💯 {satisfaction +3}
    1 faltu app {satisfaction -3}
    2 full of bugz {reliability -2}
    4 satisfyed {satisfaction +2}
    5 merci beaucoup {satisfaction +2}
    1 my acount got hack {security -3}
    5 Zeddy Mwakoro {}
    5 smoth and fast 🚀 {speed +3}
    1 terible {satisfaction -3}
    1 垃圾 {satisfaction -3}
    4 nice storys {other +2}
    2 hard to understend {ease_of_use -2}
    5 harika {satisfaction +3}
    5 exellent costumer service {support +3}
    1 uninstaling now bye {satisfaction -3}
    3 geht so {satisfaction 0}
    5 vry usful {satisfaction +2}
    1 give my mony back {payments -3}
    3 does it work in Ghana? {}
    5 jättebra {satisfaction +3}
    2 boaring game 😴 {satisfaction -2}
    5 no ads thank god {price +3}
    1 최악 {satisfaction -3}
    5 namaste ji 🙏 {}
    5 lovly {satisfaction +2}
    1 it close by it self {reliability -3}
    4 bueno {satisfaction +2} pero caro {price -1}
    5 highly recomended {satisfaction +3}
    1 third class {satisfaction -3}
    2 cant uplod photo {reliability -2}
    5 чудово {satisfaction +3}
    5 even my granny can use {ease_of_use +3}
    3 meh 😐 {satisfaction -1}
    1 ห่วยมาก {satisfaction -3}
    5 gr8 {satisfaction +3}
    1 face verfication always fail {sign_in -3}
    5 Ilenka Dravik {}
    4 prima {satisfaction +2}
    5 keep it up guyz {satisfaction +2}
    2 ad after evry song 🙄 {price -2}
    1 worest {satisfaction -3}
    5 最高 {satisfaction +3}
    4 pls add pdf export {features -1} rest is good {satisfaction +2}
    1 disgasting {satisfaction -3}
    2 lemot banget {speed -2}
    5 bill pay is very convinient {payments +2, ease_of_use +2}
    5 wow just wow 🤩 {satisfaction +3}
    1 chat bot is usless {support -3}
    5 foarte bună {satisfaction +3}
    2 not upto the mark {satisfaction -2}
    5 never crashs {reliability +2}
    1 una porquería {satisfaction -3}
    5 hii {}
    5 exlent work {satisfaction +3}
    3 how to cancle subscription {price -1}
    1 garbege {satisfaction -3}
    5 szuper {satisfaction +3}
    4 decent enuf {satisfaction +1}
    1 take 10 minit to open {speed -3}
    5 tnx for fixing the bug {reliability +2, updates +2}
    1 لا يعمل {reliability -3}
    5 mind blowing 🤯 {satisfaction +3}
    2 ugly new layout {ease_of_use -2, updates -2}
    5 Pappu Lorhiya 786 {}
    5 amei 😍 {satisfaction +3}
    1 fake app dont belive {satisfaction -3}
    4 gd app {satisfaction +2}
    1 nefunguje {reliability -3}
    5 worth evry penny {price +3}
    3 no landscape mode? {features -1}
    1 it sux {satisfaction -3}
    5 மிகவும் அருமை {satisfaction +3}
    5 am enjoying it well well {satisfaction +3}
    2 transection pending since morning {payments -2}
    2 trop de pubs {price -2}
    5 outstandig {satisfaction +3}
    1 spyware!!! {security -3}
    4 i like 😊 {satisfaction +2}
    5 שימושי מאוד {satisfaction +2}
    5 greetings from Zambia {}
    1 shame on you peple {satisfaction -3}
    5 all tool in one place {features +3}
    2 неудобно {ease_of_use -2}
    3 somtime work somtime no {reliability -2}
    5 fabulus {satisfaction +3}
    1 no good at all {satisfaction -3}
    5 terima kasih {satisfaction +2}
    1 regester not possible {sign_in -3}
    4 handy lil app {satisfaction +2}
    1 huono {satisfaction -2}
    5 Dayana Quispel {}
    5 so cute 🥰 {other +3}
    2 to much notifcation {other -2}
    5 rápido y fácil {speed +2, ease_of_use +2}
    1 awfull {satisfaction -3}
    5 apreciate you all {satisfaction +2}
    3 good {satisfaction +2} but freez alot {reliability -2}
    1 बेकार {satisfaction -3}
    5 life saver fr {satisfaction +3}
    1 hiden charges 💸 {price -3}
    5 kjempebra {satisfaction +3}
    3 admin pls answer me {support -1}
    5 nise {satisfaction +2}
    1 crap app {satisfaction -3}
    1 açılmıyor {reliability -3}
    5 finger print login superb {sign_in +3}
    5 hey there {}
    2 i dont like {satisfaction -2}
    5 شكرا {satisfaction +2}
    4 good qwality videos {other +2}
    1 force me update every day {updates -2}
    5 da best 💪 {satisfaction +3}
    2 zu teuer {price -2}
    1 ridiculus {satisfaction -3}
    5 user frendly {ease_of_use +2}
    5 odlično {satisfaction +3}
    3 make undo button please 🙏 {features -1}
    1 thiefs 😡 {satisfaction -3}
    5 Bakhtiyor Nurmatli {}
    5 very intresting {satisfaction +2}
    1 inutile {satisfaction -3}
    2 bufering nonstop {speed -2}
    5 refund came same day {payments +3}
    5 zabardast {satisfaction +3}
    4 fair enough {satisfaction +1}
    1 wat a joke 🤡 {satisfaction -3}
    2 使いにくい {ease_of_use -2}
    5 sooo gooood {satisfaction +3}
    1 lost all my notes 😭 {reliability -3}
    3 just instaled, will see {}
    5 gracias {satisfaction +2}
    5 privecy is respected {security +2}
    1 bogus {satisfaction -3}
    5 bonjour {}
    2 no option for delet {features -2}
    1 افتضاح {satisfaction -3}
    5 supab aap 👍 {satisfaction +3}
    4 cheep and good {price +2, satisfaction +2}
    1 card declin for no reason {payments -2}
    5 show de bola {satisfaction +3}
    2 very iritating {satisfaction -2}
    5 me happy with this {satisfaction +2}
    3 нормально {satisfaction +1}
    1 wrong pasword it say but is correct {sign_in -3}
    5 Kofi Adjaremu {}
    5 magnificient {satisfaction +3}
    1 pangit {satisfaction -2}
    4 after updet much better {updates +2}
    1 hopless {satisfaction -3}
    5 很方便 {ease_of_use +2}
    2 driver cancel always {other -2}
    5 goated 🐐 {satisfaction +3}
    3 why not free for students? {price -1}
    1 dårlig {satisfaction -2}
    5 thanks u very mach {satisfaction +2}
    1 stuck on logo {reliability -3}
    5 géniale {satisfaction +3}
    4 nice futures {features +2}
    1 never agian {satisfaction -3}
    5 my name is Sunilo {}
    2 dużo reklam {price -2}
    5 lightening fast ⚡ {speed +3}
    2 need lot of improvment {satisfaction -2}
    5 keren 👍 {satisfaction +2}
    1 rude agent cut my call {support -3}
    5 phenominal {satisfaction +3}
    1 ghatiya {satisfaction -3}
    3 where is setting i cant find {ease_of_use -2}
    4 pretty gud tbh {satisfaction +2}
    5 спасибо {satisfaction +2}
    1 not safe!! {security -3}
    5 Noorjan Pathwari {}
    5 too good yaar {satisfaction +3}
    2 trava muito {reliability -2}
    1 dumbest app ever made {satisfaction -3}
    5 secure and simpel {security +2, ease_of_use +2}
    5 rất tốt {satisfaction +3}
    2 map show wrong road {other -2}
    1 bad bad bad 👎👎 {satisfaction -3}
    3 idare eder {satisfaction +1}
    5 my favrite {satisfaction +3}
    1 withdrawl not recieved {payments -3}
    4 gut {satisfaction +2}
    5 how are you {}
    5 dev listens to feedbak {support +3}
    1 χάλια {satisfaction -3}
    4 fun 🎉 {satisfaction +2} add more level {features -1}
    2 slow like tortoise {speed -2}
    5 5 star from me ⭐ {satisfaction +3}
    1 no sirve {reliability -3}
    1 totel west {satisfaction -3}
    5 working perfactly {reliability +3}
    5 최고예요 {satisfaction +3}
    3 can i use two acount? {features -1}
    1 greedy devs 🤑 {price -3}
    5 Yusniel Barcaza {}
    4 quiet good {satisfaction +2}
    1 borzalmas {satisfaction -3}
    5 no complains {satisfaction +2}
    2 last updation has isues {updates -2, reliability -2}
    5 asante {satisfaction +2}
    1 yuck 🤮 {satisfaction -3}
    5 easy pizy {ease_of_use +2}
    2 bof {satisfaction -1}
    1 otp late {sign_in -2} suport sleeping {support -3}
    5 extrodinary {satisfaction +3}
    5 สะดวกดี {ease_of_use +2}
    2 sound not comming {reliability -2}
    5 salam {}
    1 cheeters {satisfaction -3}
    5 i learn many word {other +2} thanks {satisfaction +2}
    1 बहुत खराब {satisfaction -3}
    4 k good {satisfaction +1}
    3 to complicate for me {ease_of_use -2}
    5 geweldig {satisfaction +3}
    1 not recomend {satisfaction -2}
    5 scaner works like magic 🪄 {features +3}
    2 troppa pubblicità {price -2}
    5 Lwazi Mthembeka {}
    5 veri veri best {satisfaction +3}
    1 wow another crash, thanks {reliability -3}
    5 výborná {satisfaction +3}
    3 is my data safe here? {security -1}
    1 deleted. {satisfaction -2}
    4 awsm {satisfaction +3} but login slow {sign_in -1, speed -1}
    1 ribet {ease_of_use -2}
    5 big up to una 🙌 {satisfaction +3}
    2 eats my storege {other -2}
    5 رائع {satisfaction +3}
    5 good evening all {}
    1 worse app i ever seen {satisfaction -3}
    5 low fees 👍 {price +2}
    1 не працює {reliability -3}
    4 dose the job {satisfaction +1}
    2 chekout keep failing {payments -2}
    5 me encanta ❤️ {satisfaction +3}
    1 foolish thing {satisfaction -3}
    5 Anjuli Devraan {}
    5 splended {satisfaction +3}
    2 太卡了 {speed -2}
    3 kindly add bangla subtitle {features -1}
    5 10q very much {satisfaction +2}
    1 uselt {satisfaction -3}
    5 instent reply from helpdesk {support +3}
    2 use to be good 💔 {satisfaction -2}
    5 loistava {satisfaction +3}
    1 cant sing in {sign_in -3}
    4 neat n clean ui {ease_of_use +2}
    1 বাজে {satisfaction -2}
    5 oi gente {}
    5 very nice i am proud {satisfaction +3}
    1 free trail is a lie {price -3}
    3 razoável {satisfaction +1}
    5 lit af {satisfaction +3}
    2 glichy {reliability -2}
    5 Farhod Tilleyev {}
    1 groaznic {satisfaction -3}
    5 always improving 👏 {updates +3}
    1 headache app 🤕 {satisfaction -3}
    5 salamat po {satisfaction +2}
    4 opens quik {speed +2}
    1 this is not app this is punishment {satisfaction -3}
    5 einfach top {satisfaction +3}
    2 to much permision asking {security -2}
    5 Chinedum O. {}
    5 incredable {satisfaction +3}
    1 rezalet {satisfaction -3}
    3 nothing speshal {satisfaction -1}
    5 paying rent is simple now {payments +2, ease_of_use +2}
    5 便利 {satisfaction +2}
    1 y is it down again {reliability -2}
    5 bagus sangat {satisfaction +3}
    1 poorest servise {satisfaction -3}
    4 good so far 🤞 {satisfaction +2}
    1 arnaque {satisfaction -3}
    5 привет {}
    2 premium price is crazy {price -2}
    5 must dawnload {satisfaction +3}
    5 świetna {satisfaction +3}
    1 abismal {satisfaction -3}
    4 love the timer {features +2} hate the ads {price -2}
    5 Wirat Somkhan {}
    1 سيء جدا {satisfaction -3}
    5 ty ❤️ {satisfaction +2}
    2 button to small {ease_of_use -2}
    5 mast hai {satisfaction +3}
    1 pls i beg unblock my acct {sign_in -3}
    5 ausam aps {satisfaction +3}
    3 regular {satisfaction 0}
    1 L app {satisfaction -2}
    5 خیلی خوبه {satisfaction +3}
    2 verry week app {satisfaction -2}
    5 good good 😁 {satisfaction +2}
    1 pessima {satisfaction -3}
    5 cant live without it {satisfaction +3}
    5 grazie mille {satisfaction +2}
    1 stürzt ab {reliability -3}
    5 很棒 {satisfaction +3}
    1 мошенники {satisfaction -3}
    4 khá ổn {satisfaction +1}
    2 느려요 {speed -2}
    5 teşekkürler 🌹 {satisfaction +2}
    1 mbaya sana {satisfaction -3}
