# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
phone:
  concepts:
    satisfaction:
      about: How pleased the buyer is overall
      words: phone | purchase | device | product
    battery:
      about: Battery life and charging
      words: battery | battery life | charger
    screen:
      about: The display
      words: screen | display | touchscreen
    camera:
      about: Photos and video
      words: camera | photos | zoom
    calls:
      about: Reception and call quality
      words: reception | signal | microphone
  reviews: |
    ? I bought a second one for my wife {satisfaction +2}
    ? best phone I have owned {satisfaction +2}
    ? I should have switched years ago {satisfaction +2}
    ? no regrets {satisfaction +2}
    ? it does what it says {satisfaction +2}
    ? it is going back tomorrow {satisfaction -2}
    ? I miss my old one {satisfaction -2}
    ? an expensive paperweight {satisfaction -2}
    ? I returned it {satisfaction -2}
    ? it now lives in a drawer {satisfaction -2}
    ? I got it for my birthday {}
    ? I upgraded from an older model {}
    ? I have had it for two months {}
    ? I chose the blue one {}
    ? it lasts two full days {battery +2}
    ? still at 60% at bedtime {battery +2}
    ? full in half an hour {battery +2}
    ? I forget when I last charged it {battery +2}
    ? dead by lunchtime {battery -2}
    ? I have to charge it three times a day {battery -2}
    ? it drains overnight {battery -2}
    ? takes five hours to charge {battery -2}
    ? it stopped holding a charge {battery -2}
    ? great battery if you only need an hour {battery -2}
    ? readable in full sun {screen +2}
    ? the colours pop {screen +2}
    ? bright and sharp {screen +2}
    ? a green line appeared after a week {screen -2}
    ? I cannot see it outdoors {screen -2}
    ? it scratches if you look at it {screen -2}
    ? it has a six inch screen {screen 0}
    ? I leave my real camera at home now {camera +2}
    ? night shots come out clear {camera +2}
    ? every picture is blurry {camera -2}
    ? it cannot focus up close {camera -2}
    ? faces look like paintings {camera -2}
    ? I get a signal in the basement {calls +2}
    ? callers hear me clearly {calls +2}
    ? it drops calls daily {calls -2}
    ? people say I sound underwater {calls -2}
    ? one bar where others have four {calls -2}
headphones:
  concepts:
    overall:
      about: The listener's verdict
      words: headphones | earbuds | pair
    sound:
      about: Audio quality, bass and volume
      words: sound | bass | audio | noise cancelling
    fit:
      about: Comfort and fit
      words: fit | ear pads | headband
    connection:
      about: Bluetooth pairing and range
      words: bluetooth | pairing | range
    durability:
      about: Build quality and how long they last
      words: build quality | hinge | materials | construction
  reviews: |
    ? I wear them all day {overall +2}
    ? blown away {overall +2}
    ? sent them back {overall -2}
    ? straight in the bin {overall -2}
    ? I use them on my commute {}
    ? these were a gift {}
    ? I hear details I never noticed {sound +2}
    ? deep bass with no distortion {sound +2}
    ? they get really loud {sound +2}
    ? they block out the whole train {sound +2}
    ? like listening through a tin can {sound -2}
    ? there is a constant hiss {sound -2}
    ? no bass to speak of {sound -2}
    ? too quiet even at full volume {sound -2}
    ? I forget I have them on {fit +2}
    ? they stay put when I run {fit +2}
    ? light as a feather {fit +2}
    ? my ears ache after twenty minutes {fit -2}
    ? they fall out when I chew {fit -2}
    ? they clamp like a vice {fit -2}
    ? paired first time {connection +2}
    ? I can go to the garden without losing it {connection +2}
    ? it cuts out in my pocket {connection -2}
    ? the left one keeps disconnecting {connection -2}
    ? I have to pair again each day {connection -2}
    ? they survived the washing machine {durability +2}
    ? three years and still going {durability +2}
    ? built like a tank {durability +2}
    ? they do not feel cheap {durability +2}
    ? one side died after a month {durability -2}
    ? the hinge snapped {durability -2}
    ? this is my third replacement {durability -2}
    ? they feel cheap and plasticky {durability -2}
    ? lasted a whole nine days {durability -2}
clothing:
  concepts:
    satisfaction:
      about: Whether the shopper likes the item
      words: dress | jacket | shirt | jeans | item
    size:
      about: Sizing and fit
      words: fit | sizing | cut
    fabric:
      about: The material and stitching
      words: fabric | material | stitching | zip
    look:
      about: Colour and style
      words: colour | style | pattern
    returns:
      about: Returns, exchanges and refunds
      words: returns process | refund policy | exchange
  reviews: |
    ? I ordered it in two more colours {satisfaction +2}
    ? I live in it {satisfaction +2}
    ? I get compliments every time {satisfaction +2}
    ? off to the charity shop {satisfaction -2}
    ? I will never wear it {satisfaction -2}
    ? returned {satisfaction -2}
    ? I bought it for a party {}
    ? I am five foot six {}
    ? I usually wear it with boots {}
    ? true to size {size +2}
    ? fits like a glove {size +2}
    ? long enough for once {size +2}
    ? runs two sizes small {size -2}
    ? I could not get it over my head {size -2}
    ? it hangs like a sack {size -2}
    ? the sleeves end at my elbows {size -2}
    ? too tight across the chest {size -2}
    ? I ordered a medium {size 0}
    ? soft and thick {fabric +2}
    ? still like new after twenty washes {fabric +2}
    ? it does not crease {fabric +2}
    ? completely see through {fabric -2}
    ? it shrank in the first wash {fabric -2}
    ? a seam split on day one {fabric -2}
    ? it itches {fabric -2}
    ? it started pilling right away {fabric -2}
    ? just like the picture {look +2}
    ? even prettier in person {look +2}
    ? the red is really orange {look -2}
    ? it looks like a costume {look -2}
    ? nothing like the photo {look -2}
    ? they swapped it with no questions {returns +2}
    ? refunded before I had even posted it {returns +2}
    ? I had to pay to send it back {returns -2}
    ? six weeks and no refund {returns -2}
    ? they only offer store credit {returns -2}
snacks:
  concepts:
    satisfaction:
      about: How much the buyer likes the product
      words: product | brand | stuff | snack
    taste:
      about: Flavour and texture
      words: taste | flavour | texture | aroma
    freshness:
      about: Freshness and shelf life
      words: freshness
    ingredients:
      about: Ingredients and nutrition
      words: ingredients | nutrition
    packaging:
      about: The box, bag or jar
      words: packaging | bag | box | lid | container
    cost:
      about: Price and value for money
      words: price | value | deal
    shipping:
      about: Delivery and the seller
      words: shipping | delivery | seller
  reviews: |
    ? I always keep some in the cupboard {satisfaction +2}
    ? the box was gone in a day {satisfaction +2}
    ? I am hooked {satisfaction +2}
    ? ordering more right now {satisfaction +2}
    ? my kids beg for these {satisfaction +2}
    ? I threw the rest away {satisfaction -2}
    ? I will stick with my usual brand {satisfaction -2}
    ? now I am stuck with eleven more boxes {satisfaction -2}
    ? I could not give them away {satisfaction -2}
    ? I take them to work {}
    ? I saw them on a cooking show {}
    ? I bought the twelve pack {}
    ? my sister told me about these {}
    ? I mix it into yoghurt {}
    ? just the right amount of salt {taste +2}
    ? not too sweet {taste +2}
    ? crunchy and rich {taste +2}
    ? tastes homemade {taste +2}
    ? no aftertaste {taste +2}
    ? you would never guess it is sugar free {taste +2}
    ? smooth and never bitter {taste +2}
    ? yummy {taste +2}
    ? tastes like cardboard {taste -2}
    ? I spat it out {taste -2}
    ? way too salty {taste -2}
    ? it leaves a chemical aftertaste {taste -2}
    ? hard as a rock {taste -2}
    ? I could not taste any lemon {taste -2}
    ? weak and watery {taste -2}
    ? sickly sweet {taste -2}
    ? it made me gag {taste -2}
    ? the date was a year away {freshness +2}
    ? it smelled just roasted {freshness +2}
    ? it keeps for weeks {freshness +2}
    ? it expired last month {freshness -2}
    ? stale on opening {freshness -2}
    ? the nuts were rancid {freshness -2}
    ? there was mould on two of them {freshness -2}
    ? only three ingredients and all natural {ingredients +2}
    ? lots of protein and little sugar {ingredients +2}
    ? no additives {ingredients +2}
    ? safe for my gluten allergy {ingredients +2}
    ? the first ingredient is corn syrup {ingredients -2}
    ? loaded with sodium {ingredients -2}
    ? they changed the recipe and added palm oil {ingredients -2}
    ? it upset my stomach {ingredients -2}
    ? the bag reseals {packaging +2}
    ? each jar was wrapped with care {packaging +2}
    ? handy single portions {packaging +2}
    ? the cans were all dented {packaging -2}
    ? the bag is half air {packaging -2}
    ? it leaked all over the box {packaging -2}
    ? you need scissors and patience to open it {packaging -2}
    ? they arrived as crumbs {packaging -2}
    ? much cheaper than the supermarket {cost +2}
    ? a bargain in bulk {cost +2}
    ? a little goes a long way {cost +2}
    ? twice what my local shop charges {cost -2}
    ? the pack shrank and the price did not {cost -2}
    ? too dear to buy often {cost -2}
    ? it came the next day {shipping +2}
    ? arrived ahead of time {shipping +2}
    ? free and fast delivery {shipping +2}
    ? it took five weeks to get here {shipping -2}
    ? they sent the wrong flavour {shipping -2}
    ? I ordered six and got four {shipping -2}
    ? the parcel never came {shipping -2}
appliance:
  concepts:
    overall:
      about: The owner's opinion of the machine
      words: machine | vacuum | blender | unit | appliance
    performance:
      about: How well it does its job
      words: suction | motor | power | performance
    loudness:
      about: How much noise it makes
      words: noise level
    upkeep:
      about: Cleaning and maintenance
      words: filter | cleanup
    warranty:
      about: Repairs and the guarantee
      words: warranty | repair service
  reviews: |
    ? I wonder how I managed without it {overall +2}
    ? I use it daily {overall +2}
    ? it earns its place on the counter {overall +2}
    ? a piece of junk {overall -2}
    ? buy another make {overall -2}
    ? it went to the tip {overall -2}
    ? it replaces a ten year old model {}
    ? we have two cats {}
    ? I read a lot of reviews first {}
    ? it picks up everything in one pass {performance +2}
    ? it crushes ice in seconds {performance +2}
    ? works like a charm {performance +2}
    ? it heats evenly {performance +2}
    ? it just pushes the dirt around {performance -2}
    ? it leaves lumps {performance -2}
    ? it overheats and shuts off {performance -2}
    ? it struggles with a banana {performance -2}
    ? it does not do what it claims {performance -2}
    ? I can run it while the baby sleeps {loudness +2}
    ? whisper quiet {loudness +2}
    ? sounds like a jet engine {loudness -2}
    ? it rattles and whines {loudness -2}
    ? the whole street knows when I use it {loudness -2}
    ? everything goes in the dishwasher {upkeep +2}
    ? it rinses clean in seconds {upkeep +2}
    ? it takes longer to wash than to use {upkeep -2}
    ? it clogs constantly {upkeep -2}
    ? food gets trapped under the blade {upkeep -2}
    ? they sent a new one within days {warranty +2}
    ? the part was replaced for free {warranty +2}
    ? it died a week after the warranty ended {warranty -2}
    ? they refused to cover it {warranty -2}
    ? it has been at the repair shop since March {warranty -2}
furniture:
  concepts:
    satisfaction:
      about: Overall opinion of the piece
      words: desk | sofa | bookcase | chair
    assembly:
      about: Putting it together, and the instructions
      words: assembly | instructions | diagrams
    sturdiness:
      about: Strength and stability
      words: frame | legs | wood
    finish:
      about: Appearance and surface
      words: finish | paint | upholstery
  reviews: |
    ? just what the room needed {satisfaction +2}
    ? we ordered the matching table {satisfaction +2}
    ? firewood {satisfaction -2}
    ? I regret buying it {satisfaction -2}
    ? it is for the spare room {}
    ? we just moved house {}
    ? up in fifteen minutes on my own {assembly +2}
    ? every part was labelled {assembly +2}
    ? the steps are easy to follow {assembly +2}
    ? the holes did not line up {assembly -2}
    ? four screws were missing {assembly -2}
    ? it took two of us six hours {assembly -2}
    ? the diagrams make no sense {assembly -2}
    ? step five contradicts step three {assembly -2}
    ? no wobble at all {sturdiness +2}
    ? solid and heavy {sturdiness +2}
    ? it takes the kids jumping on it {sturdiness +2}
    ? it sways when I type {sturdiness -2}
    ? the shelves bowed in a week {sturdiness -2}
    ? a leg came off {sturdiness -2}
    ? it looks far dearer than it was {finish +2}
    ? not a mark on it {finish +2}
    ? the veneer is peeling {finish -2}
    ? it came chipped {finish -2}
    ? the doors are two different shades {finish -2}
skin_care:
  concepts:
    overall:
      about: The user's verdict on the product
      words: cream | serum | shampoo | product
    results:
      about: Whether it works
      words: results | effect
    side_effects:
      about: Irritation and other reactions
      words: formula
    scent:
      about: How it smells
      words: scent | smell | fragrance
  reviews: |
    ? my holy grail {overall +2}
    ? I am on my fifth bottle {overall +2}
    ? not for me {overall -2}
    ? I do not get the hype {overall -2}
    ? I have dry skin {}
    ? I apply it at night {}
    ? my spots cleared in two weeks {results +2}
    ? the redness is gone {results +2}
    ? no more frizz {results +2}
    ? it got rid of my terrible dandruff {results +2}
    ? the pain went away {results +2}
    ? no difference after three months {results -2}
    ? it did nothing {results -2}
    ? my hair is drier than before {results -2}
    ? it does not sting {side_effects +2}
    ? no breakouts {side_effects +2}
    ? gentle on my eczema {side_effects +2}
    ? my face came up in a rash {side_effects -2}
    ? it burns {side_effects -2}
    ? I broke out the next day {side_effects -2}
    ? a light hint of orange {scent +2}
    ? it smells divine {scent +2}
    ? it smells like floor cleaner {scent -2}
    ? the perfume gave me a headache {scent -2}
book:
  concepts:
    satisfaction:
      about: How much the reader enjoyed the book
      words: book | novel | read
    plot:
      about: The story and its pacing
      words: plot | story | ending | pacing
    characters:
      about: The people in the story
      words: characters | heroine | villain | dialogue
    writing:
      about: The author's style and clarity
      words: writing | prose | author | translation
  reviews: |
    ? I stayed up until three to finish it {satisfaction +2}
    ? I did not want it to end {satisfaction +2}
    ? I have bought copies for all my friends {satisfaction +2}
    ? it changed how I see things {satisfaction +2}
    ? it made me cry in the best way {satisfaction +2}
    ? I gave up halfway {satisfaction -2}
    ? I kept waiting for it to get good {satisfaction -2}
    ? a cure for insomnia {satisfaction -2}
    ? I got nothing out of it {satisfaction -2}
    ? not what the cover promised {satisfaction -2}
    ? we read it for our book club {}
    ? it is set in Lisbon {}
    ? this is the second in the series {}
    ? I never saw the twist coming {plot +2}
    ? not a dull page {plot +2}
    ? it all comes together at the end {plot +2}
    ? nothing happens for two hundred pages {plot -2}
    ? I guessed the killer in chapter two {plot -2}
    ? the ending felt rushed {plot -2}
    ? it drags in the middle {plot -2}
    ? I miss them already {characters +2}
    ? Anna felt like a real person {characters +2}
    ? I did not care who lived or died {characters -2}
    ? they all talk the same way {characters -2}
    ? she makes hard ideas simple {writing +2}
    ? not a wasted word {writing +2}
    ? he explains without talking down to you {writing +2}
    ? it needed an editor {writing -2}
    ? typos on every page {writing -2}
    ? he repeats himself endlessly {writing -2}
    ? I had to read each paragraph twice {writing -2}
    ? too much jargon {writing -2}
pet_supplies:
  concepts:
    overall:
      about: How happy the owner is
      words: product | toy | kibble
    appeal:
      about: Whether the pet likes it
      words: flavour
    health:
      about: Effects on the pet's health
      words: nutrition
  reviews: |
    ? we will keep buying it {overall +2}
    ? tail wags all round {overall +2}
    ? donated to the shelter {overall -2}
    ? money down the drain {overall -2}
    ? we have a nine year old beagle {}
    ? our vet mentioned it {}
    ? my fussy cat licks the bowl clean {appeal +2}
    ? he goes crazy for them {appeal +2}
    ? she comes running when I open it {appeal +2}
    ? she sniffed it and walked away {appeal -2}
    ? even my dog will not touch it {appeal -2}
    ? he ignores it {appeal -2}
    ? her coat is shiny again {health +2}
    ? no more scratching {health +2}
    ? he has stopped being sick {health +2}
    ? he threw up all night {health -2}
    ? it gave her diarrhoea {health -2}
    ? we ended up at the vet {health -2}
car:
  concepts:
    satisfaction:
      about: The owner's overall view of the car
      words: car | truck | model
    handling:
      about: Steering, ride and acceleration
      words: steering | ride | engine | brakes | gearbox
    economy:
      about: Fuel use and running costs
      words: mileage | fuel economy
    interior:
      about: Seats, space and dashboard
      words: interior | seats | boot | dashboard
  reviews: |
    ? I look for excuses to drive it {satisfaction +2}
    ? my third and not my last {satisfaction +2}
    ? a lemon {satisfaction -2}
    ? I traded it in after six months {satisfaction -2}
    ? I drive about forty miles a day {}
    ? we leased it in May {}
    ? it corners on rails {handling +2}
    ? plenty of power for overtaking {handling +2}
    ? it soaks up potholes {handling +2}
    ? you feel every pebble {handling -2}
    ? it hesitates when you pull out {handling -2}
    ? it wanders on the motorway {handling -2}
    ? I fill up once a month {economy +2}
    ? it sips fuel {economy +2}
    ? it drinks petrol {economy -2}
    ? nowhere near the advertised range {economy -2}
    ? three child seats fit across the back {interior +2}
    ? no backache after eight hours {interior +2}
    ? adults cannot sit in the back {interior -2}
    ? the trim squeaks {interior -2}
    ? hard plastic everywhere {interior -2}
cafe:
  concepts:
    satisfaction:
      about: The customer's overall impression
      words: cafe | restaurant | place | visit | spot
    food:
      about: Dishes and cooking
      words: food | pizza | steak | dessert | menu | pasta | portions
    drinks:
      about: Coffee, wine, beer and cocktails
      words: coffee | wine list | cocktails | beer
    waiting:
      about: How long it takes to be seated and served
      words: wait | wait time
    servers:
      about: Waiters and their attention
      words: waiter | waitress | server | bartender | service
    atmosphere:
      about: Decor, music and mood
      words: atmosphere | decor | music | patio
  reviews: |
    ? our new regular {satisfaction +2}
    ? worth the drive {satisfaction +2}
    ? we went back the next night {satisfaction +2}
    ? a hidden gem {satisfaction +2}
    ? we walked out {satisfaction -2}
    ? it will not last the year {satisfaction -2}
    ? there are better options on the same street {satisfaction -2}
    ? we came for my father's birthday {}
    ? it was a Tuesday lunchtime {}
    ? there were six of us {}
    ? the lamb fell off the bone {food +2}
    ? I am still dreaming about the tiramisu {food +2}
    ? the cake is to die for {food +2}
    ? we cleared every plate {food +2}
    ? the fish melted in my mouth {food +2}
    ? killer tacos {food +2}
    ? the chicken was raw in the middle {food -2}
    ? my soup came cold {food -2}
    ? straight from the microwave {food -2}
    ? we left hungry {food -2}
    ? we were both ill that night {food -2}
    ? I found a hair in my salad {food -2}
    ? it needed salt {food -2}
    ? I had the soup and she had the salad {food 0}
    ? we ordered two pizzas {food 0}
    ? twenty local ales on tap {drinks +2}
    ? they know how to make a martini {drinks +2}
    ? the beer was warm and flat {drinks -2}
    ? my cocktail was mostly ice {drinks -2}
    ? we were seated at once {waiting +2}
    ? the food came in ten minutes {waiting +2}
    ? no wait on a Saturday {waiting +2}
    ? fifty minutes for a sandwich {waiting -2}
    ? we had booked and still stood for half an hour {waiting -2}
    ? the table after us was served first {waiting -2}
    ? it took forever to get the bill {waiting -2}
    ? our glasses were never empty {servers +2}
    ? Jo steered us to the right dishes {servers +2}
    ? there when needed and never hovering {servers +2}
    ? we had to fetch our own cutlery {servers -2}
    ? she forgot about us {servers -2}
    ? he argued about the tip {servers -2}
    ? candles and a log fire {atmosphere +2}
    ? you can hear each other talk {atmosphere +2}
    ? cosy and buzzing {atmosphere +2}
    ? all the charm of a bus station {atmosphere -2}
    ? we had to shout {atmosphere -2}
    ? tables are jammed together {atmosphere -2}
clinic:
  concepts:
    overall:
      about: The patient's overall experience
      words: clinic | practice | hospital | surgery
    doctors:
      about: 'Doctors and dentists: their skill and manner'
      words: doctor | dentist | surgeon | physician | specialist
    nursing:
      about: Nurses and carers
      words: nurses | midwife | carers
    appointments:
      about: Booking and waiting times
      words: booking system | scheduling
    billing:
      about: Bills and insurance claims
      words: billing | invoices
  reviews: |
    ? I have moved my whole family here {overall +2}
    ? I no longer dread going {overall +2}
    ? I am changing practice {overall -2}
    ? go anywhere else {overall -2}
    ? I went in for a check up {}
    ? I was referred in March {}
    ? I had knee surgery {}
    ? Dr Patel really listens {doctors +2}
    ? she caught what two others had missed {doctors +2}
    ? he explained every step in plain words {doctors +2}
    ? I did not feel a thing {doctors +2}
    ? Dr. Lee takes her time with you {doctors +2}
    ? he clearly knows his field {doctors +2}
    ? thank you Dr Novak {doctors +2}
    ? he was out of the door in two minutes {doctors -2}
    ? she dismissed my symptoms {doctors -2}
    ? I was misdiagnosed {doctors -2}
    ? he never looked at my file {doctors -2}
    ? she talks too fast and mumbles {doctors -2}
    ? I saw Dr Adams {doctors 0}
    ? they checked on me every hour {nursing +2}
    ? she held my hand throughout {nursing +2}
    ? the bell rang for forty minutes {nursing -2}
    ? they forgot my medication {nursing -2}
    ? I was seen the same day {appointments +2}
    ? they run on time {appointments +2}
    ? the next slot was in seven weeks {appointments -2}
    ? two hours in the waiting room {appointments -2}
    ? they cancelled on me three times {appointments -2}
    ? the cost was clear up front {billing +2}
    ? they dealt with my insurer for me {billing +2}
    ? a surprise bill came months later {billing -2}
    ? I was charged for tests I never had {billing -2}
gym:
  concepts:
    satisfaction:
      about: How members feel about the gym
      words: gym | club | studio
    equipment:
      about: Machines and weights
      words: equipment | machines | weights
    trainers:
      about: Coaches and personal trainers
      words: trainer | coach
    contract:
      about: Membership terms and cancelling
      words: membership | contract | terms
    crowding:
      about: How busy it gets
      words: space
  reviews: |
    ? I look forward to going {satisfaction +2}
    ? best decision I made this year {satisfaction +2}
    ? I stopped going {satisfaction -2}
    ? join the one down the road {satisfaction -2}
    ? I joined in January {}
    ? I go before work {}
    ? there is always a free rack {equipment +2}
    ? all brand new {equipment +2}
    ? half the treadmills are out of order {equipment -2}
    ? one bench for the whole place {equipment -2}
    ? Sam corrected my form and pushed me {trainers +2}
    ? she makes beginners feel at home {trainers +2}
    ? he watched his phone while I lifted {trainers -2}
    ? they only care about selling sessions {trainers -2}
    ? month to month with no joining fee {contract +2}
    ? I froze it with one email {contract +2}
    ? it is impossible to cancel {contract -2}
    ? they took three more payments {contract -2}
    ? read the small print {contract -2}
    ? never packed {crowding +2}
    ? I often have it to myself {crowding +2}
    ? you queue for everything after five {crowding -2}
    ? they have oversold it {crowding -2}
internet_provider:
  concepts:
    overall:
      about: What the subscriber thinks of the provider
      words: provider | company | network
    connection:
      about: Speed and outages
      words: broadband | connection | speed | coverage
    installation:
      about: Engineers' visits and set-up
      words: engineer | technician | installation
    helpline:
      about: Getting help by phone or chat
      words: helpline | customer service | agents
    bills:
      about: Charges and price rises
      words: bill | tariff
  reviews: |
    ? ten years and no reason to leave {overall +2}
    ? glad we switched {overall +2}
    ? counting the days until my contract ends {overall -2}
    ? if only there were another choice {overall -2}
    ? we signed up when we moved {}
    ? I work from home {}
    ? not one outage in a year {connection +2}
    ? faster than advertised {connection +2}
    ? four of us stream at once {connection +2}
    ? I pay for 500 and get 20 {connection -2}
    ? it goes down whenever it rains {connection -2}
    ? no service for nine days {connection -2}
    ? lovely to lose the line in every meeting {connection -2}
    ? he came on time and hid all the cables {installation +2}
    ? done in half an hour {installation +2}
    ? I took a day off and nobody came {installation -2}
    ? they drilled through a pipe {installation -2}
    ? answered on the second ring {helpline +2}
    ? fixed in one call {helpline +2}
    ? I was passed between six departments {helpline -2}
    ? they hung up on me {helpline -2}
    ? I have explained it five times {helpline -2}
    ? the promised call back never came {helpline -2}
    ? the price has not changed in three years {bills +2}
    ? they moved me to a cheaper plan unprompted {bills +2}
    ? my bill goes up every few months {bills -2}
    ? charged for a router I returned {bills -2}
employer:
  concepts:
    recommendation:
      about: Whether employees would recommend working here
      words: company | job | employer | workplace
    pay:
      about: Salary and benefits
      words: pay | salary | benefits | bonus
    management:
      about: Managers and leadership
      words: manager | leadership | boss | executives
    hours:
      about: Workload and work-life balance
      words: hours | workload | work-life balance
    colleagues:
      about: Coworkers and culture
      words: colleagues | team | culture
    growth:
      about: Career prospects
      words: career path | opportunities
  reviews: |
    ? I hope to retire here {recommendation +2}
    ? I am happy on Monday mornings {recommendation +2}
    ? everyone is looking for the exit {recommendation -2}
    ? I quit after four months {recommendation -2}
    ? I worked here for three years {}
    ? I was in the sales team {}
    ? well above the market {pay +2}
    ? full health cover and a pension {pay +2}
    ? no raise in four years {pay -2}
    ? I needed a second job {pay -2}
    ? wages come late {pay -2}
    ? my boss has my back {management +2}
    ? they listen and act on feedback {management +2}
    ? they time your toilet breaks {management -2}
    ? the strategy changes weekly {management -2}
    ? promotions go to friends {management -2}
    ? nobody emails after five {hours +2}
    ? I choose my own schedule {hours +2}
    ? sixty hour weeks are normal {hours -2}
    ? I was called on my honeymoon {hours -2}
    ? one person does the work of three {hours -2}
    ? I made friends for life {colleagues +2}
    ? everyone pitches in {colleagues +2}
    ? gossip and backstabbing {colleagues -2}
    ? nobody spoke to me for a week {colleagues -2}
    ? promoted twice in three years {growth +2}
    ? I have grown so much here {growth +2}
    ? a dead end {growth -2}
    ? there is nowhere to move up {growth -2}
landlord:
  concepts:
    overall:
      about: The tenant's view of living here
      words: building | apartment | complex
    repairs:
      about: Maintenance and repairs
      words: maintenance | repairs | handyman
    safety:
      about: Security of the building
      words: security | locks
    rent:
      about: Rent, fees and the deposit
      words: rent | fees
  reviews: |
    ? we just renewed our lease {overall +2}
    ? sad to be leaving {overall +2}
    ? do not sign {overall -2}
    ? we broke our lease to get out {overall -2}
    ? we moved in last autumn {}
    ? I have a one bedroom {}
    ? the leak was fixed within the hour {repairs +2}
    ? requests are handled the same day {repairs +2}
    ? no heating for three weeks in January {repairs -2}
    ? the ceiling is still dripping {repairs -2}
    ? they painted over the damp {repairs -2}
    ? I feel safe coming home late {safety +2}
    ? well lit with a guard at night {safety +2}
    ? my car was broken into twice {safety -2}
    ? parcels get stolen {safety -2}
    ? the front door does not lock {safety -2}
    ? we got our whole deposit back {rent +2}
    ? low for this part of town {rent +2}
    ? it went up by a quarter {rent -2}
    ? they kept the deposit over a nail hole {rent -2}
shop:
  concepts:
    satisfaction:
      about: The shopper's overall opinion
      words: shop | store | supermarket
    stock:
      about: Range and availability of goods
      words: selection | range | produce
    checkout:
      about: Queues and paying
      words: checkout | cashier | tills
    layout:
      about: Finding one's way around
      words: layout | aisles | signs
  reviews: |
    ? I do all my shopping here {satisfaction +2}
    ? I pass two others to come here {satisfaction +2}
    ? I will take my business elsewhere {satisfaction -2}
    ? not what it was {satisfaction -2}
    ? I popped in on Sunday {}
    ? it opened last year {}
    ? they always have what I need {stock +2}
    ? things you cannot find elsewhere {stock +2}
    ? the shelves were bare {stock -2}
    ? always out of milk {stock -2}
    ? very little choice {stock -2}
    ? in and out in five minutes {checkout +2}
    ? they open a new till as soon as a line forms {checkout +2}
    ? one till open and a line to the back wall {checkout -2}
    ? the machines reject every other item {checkout -2}
    ? wide aisles and clear signs {layout +2}
    ? easy to get round with a pram {layout +2}
    ? they move everything each month {layout -2}
    ? boxes block the aisles {layout -2}
insurer:
  concepts:
    overall:
      about: The policyholder's verdict
      words: insurer | company | policy
    claims:
      about: Making a claim and being paid
      words: claims process | assessor | payout
    communication:
      about: Being kept informed
      words: communication | letters | updates
    website:
      about: The website and online forms
      words: website | portal | online form
  reviews: |
    ? there when it mattered {overall +2}
    ? I renewed without shopping around {overall +2}
    ? happy to take your money and nothing else {overall -2}
    ? I have gone to the ombudsman {overall -2}
    ? I have home and car cover {}
    ? a tree fell on our shed {}
    ? paid in full within a week {claims +2}
    ? approved with no fuss {claims +2}
    ? denied on a technicality {claims -2}
    ? eight months and counting {claims -2}
    ? they offered a third of the value {claims -2}
    ? they texted at every stage {communication +2}
    ? one named contact throughout {communication +2}
    ? I had to chase them for everything {communication -2}
    ? each person tells you something different {communication -2}
    ? total silence {communication -2}
    ? a quote took two minutes {website +2}
    ? my documents are all in one place {website +2}
    ? the form wiped my answers {website -2}
    ? the upload button does nothing {website -2}
    ? the page times out {website -2}
show:
  concepts:
    enjoyment:
      about: How much the audience enjoyed it
      words: show | film | concert | evening | event
    performers:
      about: Actors, singers and speakers
      words: cast | acting | singer | band | speaker
    production:
      about: Sound, lighting, sets and effects
      words: staging | lighting | effects | sound | editing
    venue:
      about: The theatre, its seats and facilities
      words: venue | theatre | seating
  reviews: |
    ? I have seen it three times {enjoyment +2}
    ? two hours flew by {enjoyment +2}
    ? I left grinning {enjoyment +2}
    ? very inspiring and thought provoking {enjoyment +2}
    ? we left at the interval {enjoyment -2}
    ? I kept checking my watch {enjoyment -2}
    ? I fell asleep {enjoyment -2}
    ? we had seats in the circle {}
    ? I took my niece {}
    ? she had the room in the palm of her hand {performers +2}
    ? he was born for the part {performers +2}
    ? their enthusiasm is contagious {performers +2}
    ? he forgot his lines {performers -2}
    ? she was flat all night {performers -2}
    ? he just read from his notes {performers -2}
    ? every word was audible at the back {production +2}
    ? the set took my breath away {production +2}
    ? the microphones kept cutting out {production -2}
    ? too dark to see anything {production -2}
    ? the subtitles were wrong {production -2}
    ? not a bad seat in the house {venue +2}
    ? step free all the way {venue +2}
    ? I sat behind a pillar {venue -2}
    ? the queue for the toilets took the whole break {venue -2}
payments_app:
  concepts:
    satisfaction:
      about: What the user thinks of the app overall
      words: app | application | wallet | service
    stability:
      about: Crashes, freezes, errors and outages
      words: reliability | stability | server | connection
    login:
      about: Signing in, registration, passwords and verification codes
      words: login | sign up | fingerprint login | verification | activation
    transfers:
      about: Sending money and paying bills
      words: transfers | payments | bill payment | top up
    speed:
      about: How fast the app responds
      words: speed | performance | loading time
    design:
      about: Layout and ease of use
      words: interface | design | layout | UI | menu
    updates:
      about: New versions and what they changed
      words: update | new version | latest release
    support:
      about: Customer support
      words: support | help desk | call centre | customer care
  reviews: |
    ? I never go to the branch now {satisfaction +2}
    ? the only one I need {satisfaction +2}
    ? number one {satisfaction +2}
    ? keep it up {satisfaction +2}
    ? it saves me so much time {satisfaction +2}
    ? better than any other I have tried {satisfaction +2}
    ? I use it every day without trouble {satisfaction +2}
    ? uninstalled {satisfaction -2}
    ? I am moving my money elsewhere {satisfaction -2}
    ? other companies are years ahead {satisfaction -2}
    ? was this built by students {satisfaction -2}
    ? it is not working {satisfaction -2}
    ? I would give zero stars if I could {satisfaction -2}
    ? such a big company and such an app {satisfaction -2}
    ? you are losing customers {satisfaction -2}
    ? what is wrong with you people {satisfaction -2}
    ? please do something about this app {satisfaction -2}
    ? needs a lot of improvement {satisfaction -2}
    ? I have had an account for six years {}
    ? I use a Samsung phone {}
    ? I installed it last week {}
    ? I live abroad {}
    ? it has never crashed on me {stability +2}
    ? works every time {stability +2}
    ? no bugs so far {stability +2}
    ? the freezing is gone since the last version {stability +2}
    ? runs without a hitch {stability +2}
    ? it works even on a weak signal {stability +2}
    ? it closes as soon as I open it {stability -2}
    ? keeps crashing {stability -2}
    ? stuck on the loading screen {stability -2}
    ? all I get is a blank page {stability -2}
    ? it says something went wrong, try again later {stability -2}
    ? down every weekend {stability -2}
    ? it will not open {stability -2}
    ? please fix the crashes {stability -2}
    ? it stops working when I need it most {stability -2}
    ? sometimes it works and sometimes it does not {stability -2}
    ? always shows network error though my internet is fine {stability -2}
    ? it crashes constantly {stability -2}
    ? full of bugs {stability -2}
    ? I have to reinstall it every week {stability -2}
    ? unable to connect {stability -2}
    ? one touch and I am in {login +2}
    ? I registered in two minutes {login +2}
    ? the code arrives at once {login +2}
    ? the code never arrives {login -2}
    ? it logs me out every few minutes {login -2}
    ? it says my password is wrong when it is not {login -2}
    ? I have been locked out for a week {login -2}
    ? I cannot get past the first screen {login -2}
    ? why must I visit an office to activate it {login -2}
    ? I am unable to register {login -2}
    ? it keeps asking me to change my phone settings before I can sign in {login -2}
    ? it refuses to run on my device {login -2}
    ? the money arrives in seconds {transfers +2}
    ? I pay all my bills from the sofa {transfers +2}
    ? never had a payment fail {transfers +2}
    ? the money left my account and never arrived {transfers -2}
    ? my transfer has been pending for three days {transfers -2}
    ? it took the payment twice {transfers -2}
    ? I cannot send to other banks {transfers -2}
    ? the balance does not update {transfers -2}
    ? the history shows only the last few transactions {transfers -2}
    ? I sent money to my brother yesterday {transfers 0}
    ? opens instantly {speed +2}
    ? very fast {speed +2}
    ? no lag even on my old phone {speed +2}
    ? quick and light {speed +2}
    ? it takes a full minute to load {speed -2}
    ? too slow {speed -2}
    ? I could walk there faster {speed -2}
    ? it lags on every tap {speed -2}
    ? it just keeps spinning {speed -2}
    ? please make it faster {speed -2}
    ? even my grandmother can use it {design +2}
    ? everything is where you expect {design +2}
    ? user friendly {design +2}
    ? no clutter {design +2}
    ? I can never find anything {design -2}
    ? the text is too small to read {design -2}
    ? it takes six taps to do one thing {design -2}
    ? looks like it is from 2005 {design -2}
    ? not user friendly {design -2}
    ? the update fixed everything {updates +2}
    ? it gets better with each release {updates +2}
    ? it was fine until the update {updates -2}
    ? bring back the old version {updates -2}
    ? the previous one was much better {updates -2}
    ? it forces me to update every few days {updates -2}
    ? thanks for the update that broke everything {updates -2}
    ? the new version removed what I used most {updates -2}
    ? I updated it this morning {updates 0}
    ? they called me back within the hour {support +2}
    ? a real person sorted it out {support +2}
    ? they refunded me the same day {support +2}
    ? I was on hold for fifty minutes {support -2}
    ? five emails and no reply {support -2}
    ? all you get is a bot {support -2}
    ? they closed my ticket without reading it {support -2}
    ? nobody picks up {support -2}
    ? I contacted support on Monday {support 0}
game:
  concepts:
    enjoyment:
      about: How much the player likes the game
      words: game | sequel
    gameplay:
      about: Controls, levels and difficulty
      words: gameplay | controls | combat | puzzles | levels
    graphics:
      about: Art, animation and sound
      words: graphics | artwork | soundtrack | animation
    ads:
      about: Advertising and in-app purchases
      words: monetisation
    multiplayer:
      about: Online play and matchmaking
      words: matchmaking | servers | community
  reviews: |
    ? I cannot put it down {enjoyment +2}
    ? totally addictive {enjoyment +2}
    ? I have lost whole weekends to it {enjoyment +2}
    ? a masterpiece {enjoyment +2}
    ? I refunded it after an hour {enjoyment -2}
    ? deleted {enjoyment -2}
    ? I wanted to like it {enjoyment -2}
    ? it used to be fun {enjoyment -2}
    ? I play on a console {}
    ? I am on level forty {}
    ? my son asked for it {}
    ? hard but always fair {gameplay +2}
    ? every level has a new idea {gameplay +2}
    ? the controls feel tight {gameplay +2}
    ? challenging in the best way {gameplay +2}
    ? the same three missions over and over {gameplay -2}
    ? my character ignores half my inputs {gameplay -2}
    ? it turns into a grind {gameplay -2}
    ? far too easy {gameplay -2}
    ? level ninety is impossible {gameplay -2}
    ? every frame could be a painting {graphics +2}
    ? I listen to the music at work {graphics +2}
    ? it looks insane {graphics +2}
    ? textures pop in everywhere {graphics -2}
    ? the faces look like wax {graphics -2}
    ? I had to mute it {graphics -2}
    ? no ads at all {ads +2}
    ? you never have to spend a cent {ads +2}
    ? ads are optional {ads +2}
    ? an ad after every single move {ads -2}
    ? pay to win {ads -2}
    ? more ads than game {ads -2}
    ? love watching a thirty second ad for ten seconds of play {ads -2}
    ? everything is behind a paywall {ads -2}
    ? too many pop ups {ads -2}
    ? I find a match in seconds {multiplayer +2}
    ? other players are welcoming {multiplayer +2}
    ? cheaters in every lobby {multiplayer -2}
    ? I get kicked mid match {multiplayer -2}
    ? beginners are thrown in with veterans {multiplayer -2}
office_software:
  concepts:
    overall:
      about: Overall satisfaction with the software
      words: software | tool | platform | product
    features:
      about: What it can do, and what is missing
      words: features | reports | search | dashboards | templates
    integrations:
      about: How it connects with other systems
      words: API | integrations | sync | plugins
    documentation:
      about: Manuals, help pages and examples
      words: documentation | manual | help articles | guides
    pricing:
      about: Cost of plans and licences
      words: pricing | subscription | free plan
    onboarding:
      about: Setting it up and getting started
      words: setup | installation | onboarding
  reviews: |
    ? our team could not work without it {overall +2}
    ? it replaced three other tools {overall +2}
    ? a game changer for us {overall +2}
    ? we are migrating away {overall -2}
    ? we went back to spreadsheets {overall -2}
    ? we will not be renewing {overall -2}
    ? we are a team of twelve {}
    ? we have used it since spring {}
    ? I work in accounts {}
    ? it does everything we need {features +2}
    ? the automations save hours each week {features +2}
    ? there is a setting for everything {features +2}
    ? there is no way to undo {features -2}
    ? please add a dark mode {features -2}
    ? it still lacks an offline mode {features -2}
    ? I cannot export to PDF {features -2}
    ? it would be great to have recurring tasks {features -2}
    ? I hope they add filters {features -2}
    ? basic options are missing {features -2}
    ? it talks to our calendar out of the box {integrations +2}
    ? contacts sync both ways {integrations +2}
    ? the sync made duplicates of everything {integrations -2}
    ? we have to copy data over by hand {integrations -2}
    ? the connector breaks monthly {integrations -2}
    ? every option is explained with an example {documentation +2}
    ? I found my answer in a minute {documentation +2}
    ? the help pages describe an older version {documentation -2}
    ? half the links are dead {documentation -2}
    ? I had to work it out from forums {documentation -2}
    ? more examples would help {documentation -2}
    ? it paid for itself in a month {pricing +2}
    ? the free tier is generous {pricing +2}
    ? the price went up by forty percent {pricing -2}
    ? you pay extra for every little thing {pricing -2}
    ? they kept billing after I cancelled {pricing -2}
    ? we were running the same afternoon {onboarding +2}
    ? no training needed {onboarding +2}
    ? it took three months and a consultant {onboarding -2}
    ? steep learning curve {onboarding -2}
    ? the installer failed four times {onboarding -2}
streaming:
  concepts:
    satisfaction:
      about: The subscriber's general opinion
      words: service | app
    catalogue:
      about: The choice of films, shows and music
      words: selection | library | catalogue | range
    playback:
      about: Picture quality and buffering
      words: picture | streaming quality | player
    privacy:
      about: Handling of personal data, and security
      words: security | privacy policy
  reviews: |
    ? I cancelled cable for this {satisfaction +2}
    ? the one subscription I would keep {satisfaction +2}
    ? cancelled today {satisfaction -2}
    ? it has gone downhill {satisfaction -2}
    ? I watch mostly on my TV {}
    ? we share it in the family {}
    ? there is always something to watch {catalogue +2}
    ? they have albums I cannot find anywhere else {catalogue +2}
    ? I ran out of things to watch in a week {catalogue -2}
    ? they keep removing my shows {catalogue -2}
    ? only season one is there {catalogue -2}
    ? it never buffers {playback +2}
    ? razor sharp even on mobile data {playback +2}
    ? it buffers every two minutes {playback -2}
    ? the sound is out of sync {playback -2}
    ? it forgets where I stopped {playback -2}
    ? downloads disappear {playback -2}
    ? it asks for no needless permissions {privacy +2}
    ? I feel my data is safe {privacy +2}
    ? why does it need my contacts {privacy -2}
    ? my account was hacked twice {privacy -2}
    ? they sold my email address {privacy -2}
delivery_app:
  concepts:
    overall:
      about: How pleased the customer is with the service
      words: service | app | company
    delivery_time:
      about: How long orders take to arrive
      words: delivery | delivery time
    couriers:
      about: The drivers and riders
      words: driver | rider | courier
    accuracy:
      about: Whether the order is right and complete
      words: order accuracy
  reviews: |
    ? a lifesaver on busy nights {overall +2}
    ? we order every week {overall +2}
    ? last time I order {overall -2}
    ? just phone the shop instead {overall -2}
    ? I ordered on Friday evening {}
    ? we were having friends over {}
    ? at the door in twenty minutes {delivery_time +2}
    ? always earlier than the estimate {delivery_time +2}
    ? it came two hours later {delivery_time -2}
    ? the estimate kept going up {delivery_time -2}
    ? my order never showed up {delivery_time -2}
    ? he climbed five floors with a smile {couriers +2}
    ? she rang to check the gate code {couriers +2}
    ? he left it in the rain at the wrong house {couriers -2}
    ? the driver swore at me {couriers -2}
    ? he drove the opposite way for ten minutes {couriers -2}
    ? everything was there, even the extra sauce {accuracy +2}
    ? they have never got it wrong {accuracy +2}
    ? half the items were missing {accuracy -2}
    ? I got someone else's dinner {accuracy -2}
    ? they forgot the drinks again {accuracy -2}
hotel:
  concepts:
    satisfaction:
      about: The guest's overall verdict on the stay
      words: hotel | stay | place | property | resort | inn
    cleanliness:
      about: How clean the rooms and shared areas are
      words: housekeeping | cleaning | hygiene | cleanliness
    staff:
      about: The people who work there, and how they treat guests
      words: staff | service | receptionist | concierge | manager | front desk | doorman | owners
    location:
      about: Where it is and how easy it is to get around
      words: location | area | neighbourhood | position
    room:
      about: The room, its bed, bathroom, size and furniture
      words: room | bed | bathroom | shower | mattress | suite | view | pillows | decor | air conditioning
    noise:
      about: How quiet it is at night
      words: soundproofing
    breakfast:
      about: Breakfast and other meals
      words: breakfast | buffet | restaurant | coffee | food
    price:
      about: What it costs and whether it is worth it
      words: price | rate | value for money | deal
    facilities:
      about: The pool, gym, wifi, parking and lifts
      words: pool | gym | wifi | parking | lift | spa | lobby | shuttle
    arrival:
      about: Checking in and out, and reservations
      words: check-in | checkout | booking process
  reviews: |
    ? already booked for next year {satisfaction +2}
    ? I would not stay anywhere else in town {satisfaction +2}
    ? a real find {satisfaction +2}
    ? I have stayed in far worse at twice the stars {satisfaction +2}
    ? we extended by two nights {satisfaction +2}
    ? stay somewhere else {satisfaction -2}
    ? nothing like the photos {satisfaction -2}
    ? more of a two star than a four {satisfaction -2}
    ? it has seen better days {satisfaction -2}
    ? we moved to another hotel the next morning {satisfaction -2}
    ? it ruined our anniversary {satisfaction -2}
    ? I would sleep in the car first {satisfaction -2}
    ? we stayed three nights in June {}
    ? my wife and I were in town for a wedding {}
    ? I booked through a travel site {}
    ? this was our second visit to the city {}
    ? we arrived by train in the afternoon {}
    ? I was there on business {}
    ? we had read mixed reviews before we went {}
    ? the hotel has about two hundred rooms {}
    ? the room was spotless {cleanliness +2}
    ? not a speck of dust anywhere {cleanliness +2}
    ? fresh towels and sheets every day {cleanliness +2}
    ? you could eat off the floor {cleanliness +2}
    ? everything smelled fresh {cleanliness +2}
    ? very clean throughout {cleanliness +2}
    ? the maids kept it immaculate {cleanliness +2}
    ? no trace of the previous guests {cleanliness +2}
    ? clean and tidy {cleanliness +2}
    ? there was hair in the shower drain {cleanliness -2}
    ? someone else's socks were under the bed {cleanliness -2}
    ? the carpet had not seen a vacuum in months {cleanliness -2}
    ? we found bed bugs {cleanliness -2}
    ? the sheets had stains on them {cleanliness -2}
    ? it smelled of smoke {cleanliness -2}
    ? black mould around the tub {cleanliness -2}
    ? our bins were never emptied {cleanliness -2}
    ? a cockroach ran across the floor {cleanliness -2}
    ? my feet were black from the floor {cleanliness -2}
    ? they remembered our names {staff +2}
    ? Maria at the desk found us theatre tickets {staff +2}
    ? they upgraded us without being asked {staff +2}
    ? the porter carried everything up for us {staff +2}
    ? always greeted with a smile {staff +2}
    ? they went out of their way for our daughter {staff +2}
    ? they lent us umbrellas and drew us a map {staff +2}
    ? the owner drove us to the station himself {staff +2}
    ? the receptionist never looked up from her phone {staff -2}
    ? we asked three times for towels {staff -2}
    ? nobody answered the phone at reception {staff -2}
    ? the manager shrugged and walked off {staff -2}
    ? they acted as if we were a nuisance {staff -2}
    ? no apology was offered {staff -2}
    ? she rolled her eyes at my question {staff -2}
    ? the staff need some training {staff -2}
    ? we were told it was not their problem {staff -2}
    ? I spoke to the front desk in the morning {staff 0}
    ? I asked the concierge for directions {staff 0}
    ? two minutes from the metro {location +2}
    ? you can walk to everything {location +2}
    ? right across from the beach {location +2}
    ? steps from the old town {location +2}
    ? plenty of cafes and shops around the corner {location +2}
    ? the airport bus stops outside {location +2}
    ? a short walk to the main square {location +2}
    ? close to the museums and the station {location +2}
    ? miles from anything {location -2}
    ? you need a taxi to go anywhere {location -2}
    ? I did not feel safe walking back at night {location -2}
    ? a forty minute bus ride from the centre {location -2}
    ? next to a motorway and a scrap yard {location -2}
    ? there is nothing to do nearby {location -2}
    ? up a very steep hill {location -2}
    ? I slept like a baby {room +2}
    ? plenty of space for four of us {room +2}
    ? the room was huge {room +2}
    ? we had a balcony over the sea {room +2}
    ? the shower was hot and strong {room +2}
    ? newly renovated with a big soft bed {room +2}
    ? large by European standards {room +2}
    ? the room had everything we needed {room +2}
    ? well appointed rooms with high ceilings {room +2}
    ? we could not open a suitcase on the floor {room -2}
    ? the room was tiny {room -2}
    ? no hot water for two days {room -2}
    ? the window faced a brick wall {room -2}
    ? the mattress sagged in the middle {room -2}
    ? the furniture is dated and worn {room -2}
    ? the air conditioner only blew warm air {room -2}
    ? the toilet kept running {room -2}
    ? the shower was a trickle {room -2}
    ? the rooms could use an update {room -2}
    ? the room was dark and stuffy {room -2}
    ? our double bed was two singles pushed together {room -2}
    ? the bathroom flooded each time we showered {room -2}
    ? we had a double room on the fifth floor {room 0}
    ? we went back to the room to change {room 0}
    ? I booked a twin room {room 0}
    ? we left our bags in the room {room 0}
    ? we never heard a thing {noise +2}
    ? very quiet for a city centre {noise +2}
    ? no street noise at all {noise +2}
    ? peaceful at night {noise +2}
    ? the traffic did not bother us {noise +2}
    ? we could hear the neighbours snoring {noise -2}
    ? bring earplugs {noise -2}
    ? the bar downstairs thumped until 3am {noise -2}
    ? paper thin walls {noise -2}
    ? we were woken by drilling at seven {noise -2}
    ? doors slammed all night {noise -2}
    ? a little noisy from the street {noise -2}
    ? eggs cooked to order and fresh fruit {breakfast +2}
    ? breakfast kept us going until dinner {breakfast +2}
    ? lots of choice in the morning {breakfast +2}
    ? free hot breakfast every day {breakfast +2}
    ? homemade cakes and proper coffee {breakfast +2}
    ? breakfast was a roll and instant coffee {breakfast -2}
    ? the buffet was empty by nine {breakfast -2}
    ? the same cold eggs every day {breakfast -2}
    ? skip the breakfast {breakfast -2}
    ? nothing for vegetarians {breakfast -2}
    ? breakfast was very basic {breakfast -2}
    ? breakfast is served from seven to ten {breakfast 0}
    ? we did not try the restaurant {breakfast 0}
    ? we went out for breakfast {breakfast 0}
    ? worth every penny {price +2}
    ? half the price of the chains nearby {price +2}
    ? a steal at ninety a night {price +2}
    ? you get a lot for your money {price +2}
    ? no hidden fees {price +2}
    ? very affordable for the area {price +2}
    ? cheaper than we expected {price +2}
    ? they added a resort fee at checkout {price -2}
    ? 300 a night for this {price -2}
    ? they nickel and dime you for everything {price -2}
    ? a bit pricey {price -2}
    ? we were charged twice {price -2}
    ? not worth what we paid {price -2}
    ? five dollars for a bottle of water {price -2}
    ? we paid in cash {price 0}
    ? the rate was 120 euros {price 0}
    ? free parking right outside {facilities +2}
    ? the wifi was fast and free {facilities +2}
    ? the kids lived in the pool {facilities +2}
    ? there is a free shuttle to the airport {facilities +2}
    ? the rooftop terrace is a treat {facilities +2}
    ? the pool was closed for our whole stay {facilities -2}
    ? the wifi dropped every few minutes {facilities -2}
    ? one lift for twenty floors {facilities -2}
    ? the gym is a single broken treadmill {facilities -2}
    ? you have to pay for internet {facilities -2}
    ? there is nowhere to park {facilities -2}
    ? no elevator so we hauled our cases up four flights {facilities -2}
    ? we did not use the pool {facilities 0}
    ? I never saw the gym {facilities 0}
    ? we were in our room within five minutes {arrival +2}
    ? they let us check in at ten in the morning {arrival +2}
    ? late checkout at no charge {arrival +2}
    ? no queue when we arrived {arrival +2}
    ? our room was not ready until six {arrival -2}
    ? they had no record of our booking {arrival -2}
    ? we stood in line for an hour with our bags {arrival -2}
    ? they gave our room to someone else {arrival -2}
    ? it took them 45 minutes to find the reservation {arrival -2}
airline:
  concepts:
    overall:
      about: How the passenger feels about the trip as a whole
      words: airline | flight | trip | journey
    punctuality:
      about: Delays, cancellations and connections
      words: timekeeping | punctuality
    crew:
      about: The cabin crew and ground staff
      words: crew | flight attendants | stewardess | pilot | gate agent
    seats:
      about: Legroom and the comfort of the cabin
      words: seat | legroom | cabin
    baggage:
      about: Handling of luggage
      words: baggage handling | luggage allowance
    catering:
      about: Meals and drinks on board
      words: meal | snacks | wine
  reviews: |
    ? my first choice from now on {overall +2}
    ? I would fly with them again {overall +2}
    ? a painless trip from start to finish {overall +2}
    ? I will take the train next time {overall -2}
    ? never flying with them again {overall -2}
    ? they have lost a frequent flyer {overall -2}
    ? I flew from Leeds to Malaga {}
    ? it was an overnight flight {}
    ? we were travelling with two children {}
    ? we landed twenty minutes early {punctuality +2}
    ? left on the dot {punctuality +2}
    ? no delays either way {punctuality +2}
    ? made our connection with time to spare {punctuality +2}
    ? we sat on the tarmac for three hours {punctuality -2}
    ? cancelled the night before {punctuality -2}
    ? we missed our connection {punctuality -2}
    ? delayed again {punctuality -2}
    ? only five hours late this time, well done {punctuality -2}
    ? we arrived the next day {punctuality -2}
    ? the attendant warmed our baby's bottle {crew +2}
    ? the captain kept us informed {crew +2}
    ? they could not do enough for my elderly mother {crew +2}
    ? the call button was ignored for the whole flight {crew -2}
    ? the agent barked at us {crew -2}
    ? the crew vanished after takeoff {crew -2}
    ? nobody told us what was going on {crew -2}
    ? I could stretch my legs right out {seats +2}
    ? I actually slept {seats +2}
    ? wide seats that recline a long way {seats +2}
    ? my knees were jammed against the seat in front {seats -2}
    ? packed in like sardines {seats -2}
    ? my seat would not recline {seats -2}
    ? the cabin was freezing {seats -2}
    ? I had an aisle seat {seats 0}
    ? our bags were on the belt before we were {baggage +2}
    ? two cases included {baggage +2}
    ? my guitar arrived without a scratch {baggage +2}
    ? my suitcase went to Lisbon without me {baggage -2}
    ? a wheel was torn off my case {baggage -2}
    ? still no sign of my bag after a week {baggage -2}
    ? we waited an hour at the carousel {baggage -2}
    ? a proper hot dinner even in economy {catering +2}
    ? drinks kept coming {catering +2}
    ? they ran out of food by row twelve {catering -2}
    ? not even a glass of water in six hours {catering -2}
    ? I could not tell what the meat was {catering -2}
tour:
  concepts:
    satisfaction:
      about: The visitor's opinion of the tour overall
      words: tour | excursion | day out | experience
    guide:
      about: 'The guide: knowledge, manner and language'
      words: guide | driver | host | narration
    itinerary:
      about: The route, the stops and the pace
      words: route | itinerary | schedule | stops | pace
    transport:
      about: The bus or boat
      words: coach | boat | minibus
  reviews: |
    ? the highlight of our holiday {satisfaction +2}
    ? do not miss it {satisfaction +2}
    ? the kids are still talking about it {satisfaction +2}
    ? a tourist trap {satisfaction -2}
    ? a day of our holiday we will not get back {satisfaction -2}
    ? you could do it yourself with a map {satisfaction -2}
    ? we did this on our last day {}
    ? there were about twelve of us {}
    ? we met at the fountain {}
    ? Paolo knew the story of every building {guide +2}
    ? she answered all our questions {guide +2}
    ? he had us laughing all day {guide +2}
    ? Mr Okafor is a born storyteller {guide +2}
    ? her passion for the city is infectious {guide +2}
    ? he made the history come alive {guide +2}
    ? he read from a script in a monotone {guide -2}
    ? we could barely understand her {guide -2}
    ? he spent the day on his phone {guide -2}
    ? Tom did not seem to know the area {guide -2}
    ? she lost half the group {guide -2}
    ? we never felt rushed {itinerary +2}
    ? we saw corners we would never have found {itinerary +2}
    ? just the right length {itinerary +2}
    ? ten minutes at the ruins and an hour at a carpet shop {itinerary -2}
    ? two of the stops were skipped {itinerary -2}
    ? we were herded from place to place {itinerary -2}
    ? far too much crammed into one day {itinerary -2}
    ? picked up at our door in a new van {transport +2}
    ? plenty of shade on deck {transport +2}
    ? the bus broke down twice {transport -2}
    ? no seat belts and no air {transport -2}
    ? the boat was overcrowded {transport -2}
car_hire:
  concepts:
    verdict:
      about: Whether the renter is happy overall
      words: company | rental | firm
    vehicle:
      about: The condition of the car
      words: car | vehicle | van
    charges:
      about: Fees, deposit and insurance
      words: fees | pricing | excess
    pick_up:
      about: Collecting and returning the car
      words: collection | drop off | pick up
  reviews: |
    ? we will use them next trip {verdict +2}
    ? no surprises {verdict +2}
    ? rent from anyone else {verdict -2}
    ? cowboys {verdict -2}
    ? we hired for ten days {}
    ? I needed a car for the weekend {}
    ? only 900 miles on the clock {vehicle +2}
    ? it never missed a beat {vehicle +2}
    ? we got a bigger model than we booked {vehicle +2}
    ? the tyres were bald {vehicle -2}
    ? a warning light came on in the first hour {vehicle -2}
    ? it reeked of dog {vehicle -2}
    ? the deposit was back in two days {charges +2}
    ? we paid what was quoted and no more {charges +2}
    ? billed for a scratch that was already there {charges -2}
    ? the price doubled at the counter {charges -2}
    ? still waiting for my deposit {charges -2}
    ? keys in hand in five minutes {pick_up +2}
    ? returning it took seconds {pick_up +2}
    ? two hours in the queue {pick_up -2}
    ? the office was shut when we landed {pick_up -2}
    ? one person on the desk for thirty customers {pick_up -2}
campsite:
  concepts:
    overall:
      about: How much campers liked the site
      words: campsite | site | park
    pitches:
      about: Size and state of the pitches
      words: pitch | plot | ground
    washrooms:
      about: Toilets and showers
      words: toilets | showers | wash block
    surroundings:
      about: Scenery, walks and things nearby
      words: scenery | setting | countryside
  reviews: |
    ? we come back every summer {overall +2}
    ? a little piece of heaven {overall +2}
    ? we packed up after one night {overall -2}
    ? not for us {overall -2}
    ? we took the caravan at Easter {}
    ? it rained on the Tuesday {}
    ? flat, grassy and well spaced {pitches +2}
    ? room for the awning and the car {pitches +2}
    ? our pitch was a swamp {pitches -2}
    ? we were a metre from the next tent {pitches -2}
    ? on such a slope that we rolled out of bed {pitches -2}
    ? always hot water and never a queue {washrooms +2}
    ? cleaned several times a day {washrooms +2}
    ? three toilets for two hundred people {washrooms -2}
    ? the showers ran cold {washrooms -2}
    ? no paper or soap all weekend {washrooms -2}
    ? you wake up to the mountains {surroundings +2}
    ? trails start at the gate {surroundings +2}
    ? right under the flight path {surroundings -2}
    ? the lake is a muddy pond {surroundings -2}
