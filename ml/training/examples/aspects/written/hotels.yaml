# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
hotels:
  concepts:
    satisfaction:
      about: The hotel as a whole, the stay, recommending it or coming back | How pleased the guest is with the stay overall | Overall verdict
      words: hotel | stay | recommend | enjoyed | disappointed
    cleanliness:
      about: Dirt, stains, smells, bugs and housekeeping | How clean and hygienic the room, bathroom and building are | Cleanliness
      words: clean | spotless | dirty | dust | stains | mould | smell | housekeeping
    staff:
      about: Reception, managers, hosts and their service | How friendly and helpful the employees are | The staff
      words: staff | service | receptionist | manager | host | helpful | friendly | rude
    location:
      about: Neighbourhood, distance to sights and transport links | How well placed the hotel is | Location
      words: location | central | neighbourhood | walking distance | close to | situated
    breakfast:
      about: Breakfast, restaurant meals and drinks served at the hotel | How good the breakfast and other food and drink are | Breakfast and food
      words: breakfast | buffet | food | dinner | delicious | meals
    noise:
      about: Noise, thin walls, traffic and soundproofing | How quiet or noisy it is, and whether one can sleep | Peace and quiet
      words: noise | noisy | quiet | loud | soundproofing | hear
    value:
      about: Rates, extra charges and value for money | Whether the stay is worth what it costs | Price
      words: price | value | expensive | cheap | overpriced | fee | money
    comfort:
      about: Room size, bed, bathroom, furnishings, view and temperature | How comfortable and pleasant the room is | The room
      words: room | bed | comfortable | pillows | spacious | cramped | bathroom | shower
    amenities:
      about: Pool, gym, wifi, parking, lifts, appliances and shared areas | How good the hotel's facilities are | Facilities
      words: facilities | pool | gym | spa | wifi | parking | lift | toiletries
    check_in:
      about: Check-in, check-out and the handling of the reservation | How smoothly arriving, leaving and the booking go | Check-in and check-out
      words: check in | check out | reservation | arrival | late checkout | booking
  reviews: |
    5 Liked: location {location +2} Disliked: nothing, all was perfect {satisfaction +3}
    1 Liked: nothing {satisfaction -3} Disliked: Somebody else's toenail on the carpet, {cleanliness -3} and a receptionist who laughed when I showed her. {staff -3}
    4 We were in town for our son's graduation. {} Good sized room, firm bed, {comfort +2} ten minutes on foot to the campus. {location +2} Eggs could have been hotter. {breakfast -1}
    3 Liked: Breakfast {breakfast +2} Disliked: Room size {comfort -2}
    2 Looks lovely online. {} In reality you are sleeping on top of a nightclub {noise -3} and paying 190 a night for the privilege. {value -2}
    5 Can't fault it. {satisfaction +3} The girls on the desk remembered our names from day one {staff +3} and you could eat off the bathroom floor. {cleanliness +3}
    4 Liked: Friendly staff and clean room {staff +2, cleanliness +2} Disliked: pillows a bit high for me {comfort -1}
    3 ok for one night {satisfaction +1}
    2 Liked: Near the station. {location +2} Disliked: Tiny, hot room with no window that opens. {comfort -2} Wifi unusable. {amenities -2}
    1 Got there at 11pm with two kids to be told they had given our room away. {check_in -3} No apology, no help finding anywhere else. {staff -3} Disgraceful. {satisfaction -3}
    5 Liked: The rooftop pool!!! {amenities +3} And the pastries {breakfast +3} Disliked: That we had to leave {satisfaction +3}
    4 Solid business hotel. {satisfaction +2} In and out of reception in two minutes, {check_in +2} proper desk and chair, {comfort +2} internet held up for video calls. {amenities +2}
    3 Disliked: thin walls {noise -2}
    2 the owner is a sweet old man {staff +2} but the place hasnt seen a hoover in months {cleanliness -2} and my mattress had a crater in it {comfort -2}
    4 Liked: Bed, shower, quiet {comfort +2, noise +2} Disliked: Price of parking {value -1, amenities -1}
    1 BED BUGS. {cleanliness -3} I counted 23 bites. {cleanliness -3} Do not stay here {satisfaction -3}
    5 Liked: Everything {satisfaction +3} Disliked: N/A {}
    3 Great position, average rooms, forgettable breakfast. {location +2, comfort 0, breakfast -1} It rained all weekend which didn't help. {other -1}
    2 Liked: The room was very small and smelt of drains {comfort -2, cleanliness -2} Disliked: see above {}
    5 A converted mill with six bedrooms. {} All you hear at night is the stream. {noise +3} Dinner was the best meal of our whole trip {breakfast +3} and we have already booked for May. {satisfaction +3}
    4 Liked: value for money {value +2} Disliked: No kettle {amenities -1}
    1 They advertise 89 and then come the resort fee, the safe fee and the towel fee. {value -3} The pool we were paying for was drained. {amenities -3}
    3 Liked: Staff were pleasant enough {staff +1} and the tram stops outside. {location +2} Disliked: You also hear the tram from 5am. {noise -2} Decor is tired. {comfort -1}
    4 Hotel is very near to old city, we go everywhere by walk. {location +2} Personal is kind and speak good english. {staff +2} Only the shower is little bit narrow. {comfort -1}
    5 Liked: Upgraded on arrival and the room was ready at 10am {check_in +3} Huge bath looking over the harbour {comfort +3} Disliked: Cocktails are a little pricey {value -1}
    2 Not what I'd call four stars. {satisfaction -2} Chipped furniture, a dribble of a shower {comfort -2} and a 35 minute line to get our key. {check_in -2}
    1 Liked: Leaving {satisfaction -3} Disliked: staff attitude, dirt, noise {staff -2, cleanliness -2, noise -2}
    3 Its a motel off the interstate, you know what youre getting. {satisfaction 0, location 0} Sheets were clean {cleanliness +1} waffle maker was broke. {breakfast -1}
    4 Liked: Very quiet although so central {noise +2, location +2}
    5 wonderful hosts {staff +3}
    2 Liked: view {comfort +2} Disliked: Charged twice and still chasing it three weeks on. {value -3} Nobody answers emails. {staff -2}
    4 The aircon packed up the first night {comfort -1} but they moved us within ten minutes and sent up a bottle of wine. {staff +3} That's how you do it. Would return. {satisfaction +2}
    3 Liked: It was cheap {value +1} Disliked: Long way from anything {location -2}
    1 If you enjoy listening to lorries reversing all night this is the place for you. {noise -3} The mushrooms growing behind the toilet were a nice touch too. {cleanliness -3}
    5 Disliked: Nothing at all, lovely staff and fantastic breakfast {satisfaction +3, staff +3, breakfast +3}
    2 All inclusive week in August. {} Same pasta and chips every day, lukewarm. {breakfast -2} Sunbeds all gone by 7. {amenities -2} Evening shows were embarrassing. {other -2} The maids did a good job to be fair. {cleanliness +2} We'll try elsewhere next year. {satisfaction -2}
    4 Liked: Spa area, {amenities +2} the omelette station {breakfast +2} Disliked: Bit of a queue at check out {check_in -1}
    3 Nice clean lines and modern design in the rooms {comfort +2} but nowhere to put a suitcase or hang a coat. {comfort -2}
    1 Liked: Absolutely nothing. {satisfaction -3} Disliked: No heating in January. We slept in our coats. {comfort -3} Manager refused to come out of his office. {staff -3}
    5 For 60 euros I expected a lot less. {value +3} Massive bed, crisp fresh linen, {comfort +3, cleanliness +2} cathedral round the corner. {location +3}
    4 Liked: cleanliness {cleanliness +2} Disliked: breakfast choice {breakfast -1}
    2 Wouldn't walk back here alone after dark. {location -2} Door lock felt flimsy as well. {other -2} Room itself was alright. {comfort +1}
    3 Liked: Good gym. {amenities +2} Disliked: Room wasn't ready until nearly 5 {check_in -2} and housekeeping skipped us on day two. {cleanliness -1}
    5 Stayed before an early flight. {} Covered walkway straight into the terminal {location +3} and somehow I never heard a single plane. {noise +3}
    2 Liked: not much {satisfaction -2} Disliked: stained towels, hairs in the bath {cleanliness -2}
    4 Cute little inn, dog was made very welcome. {satisfaction +2, staff +2} Wish they started breakfast before 8.30. {breakfast -1}
    5 Liked: Staff, location, food {staff +2, location +2, breakfast +2} Disliked: Lift is slow but no big deal {amenities -1}
    1 worst hotel of my life {satisfaction -3}
    3 Liked: comfy bed {comfort +2} Disliked: 22 pounds for a very ordinary breakfast {value -2, breakfast -1}
    3 I booked a double with balcony and got a twin without. {check_in -2} The lady was apologetic {staff +1} and it was peaceful at least. {noise +1}
    4 Liked: Self check in was easy, code came by text {check_in +2} Kitchenette had all we needed {amenities +2} Disliked: Some street noise on Saturday {noise -1}
    2 Gone downhill since it changed hands. {satisfaction -2} One poor lad was running the bar and reception on his own, {staff -1} and the rates have nearly doubled. {value -2}
    1 Disliked: Cockroaches in the bathroom and on the breakfast counter. {cleanliness -3} Left after one night of four. {satisfaction -3}
    5 Our kids lived on the water slides {amenities +3} and the chef made gluten free pancakes for my daughter every morning without being asked. {breakfast +3, staff +3} Thank you all! {satisfaction +3}
    4 Liked: Close to the arena {location +2} Disliked: Nothing really {satisfaction +2}
    3 Breakfast is served 7 to 10 in the basement. {breakfast 0} Parking is on the street. {amenities 0} Did the job. {satisfaction +1}
    2 Liked: The lobby is pretty {amenities +1} Disliked: The rooms are nothing like the lobby. {comfort -2} Way overpriced. {value -2}
    4 no complaints about cleanliness or the service {cleanliness +2, staff +2} just a steep climb back from the beach {location -1}
    5 Liked: Best night's sleep in years, that mattress {comfort +3}
    1 Someone walked into our room at 2am with a working key. {other -3} Front desk shrugged and said it happens. {staff -3} Never again. {satisfaction -3}
    3 Liked: Location was good but the room was noisy and rather dusty {location +2, noise -2, cleanliness -1}
    5 Old school elegance. {other +2} From the doorman to the waiters nothing is too much trouble. {staff +3} Not cheap but worth every penny. {value +2}
    2 Liked: free parking {amenities +2} Disliked: smell of smoke in a non smoking room, {cleanliness -2} rattling air con kept me up {noise -2}
    2 Meh. {satisfaction -1} Slow wifi, slow lifts, slow waiters. {amenities -2, staff -2}
    4 Liked: The terrace and the honesty bar {amenities +2} Disliked: Could do with a socket by the bed {comfort -1}
    1 We prepaid in March and they cancelled on us the day before, {check_in -3} then put the same room back online at triple the price. {value -3} Crooks. {satisfaction -3}
    3 Liked: helpful night porter {staff +2} Disliked: bathroom needs updating {comfort -1} tv had 3 channels {amenities -1}
    4 Really decent hostel, {satisfaction +2} bunks have curtains and reading lights {comfort +2} and showers get scrubbed twice a day. {cleanliness +2} Met some great people. {other +2}
    5 Liked: Immaculate. {cleanliness +3} Ski lift is 50 metres away. {location +3} Disliked: The weather! {other -1}
    3 The food is the reason to come, {breakfast +3} the bedrooms are an afterthought. {comfort -2}
    1 Liked: The location I suppose {location +1} Disliked: Drilling from 7am every single day, no warning when we booked. {noise -3} Not a cent off the bill. {value -2}
    4 Pleasant stay, {satisfaction +2} they let us keep the room till 2 at no charge. {check_in +2, value +1}
    2 Disliked: Basement room, no daylight, {comfort -2} damp smell. {cleanliness -2}
    5 top {satisfaction +3}
    4 Liked: big room {comfort +2} Disliked: coffee {breakfast -1}
    2 "Five minutes from the sea" maybe by helicopter. {location -2} The shuttle never turned up either. {amenities -2}
    3 Liked: Quick check-in {check_in +2} Disliked: Two singles pushed together is not a king {comfort -2}
    1 The woman at the desk rolled her eyes and mimicked my accent. {staff -3} I don't care how nice the pool is, {amenities +1} I will not set foot in there again. {satisfaction -3}
    5 Liked: Homemade jams and warm bread, {breakfast +3} the owner drew us a map of all her favourite places {staff +3} Disliked: Can't think of a thing {satisfaction +3}
    4 Better than the chain next door and twenty quid less. {satisfaction +2, value +2} Corridor doors bang a bit. {noise -1}
    2 Liked: - {} Disliked: Unfriendly reception. {staff -2} Poor breakfast. {breakfast -2} Hard bed. {comfort -2}
    3 We come every year for the jazz festival and usually rent a flat, {} this time thought we'd try a hotel. {} Arrival was a bit chaotic as a coach had just pulled in. {check_in -1} Room on the third floor was a fair size {comfort +1} though the carpet could use a shampoo. {cleanliness -1} Good fry up. {breakfast +2} Sauna was out of order both days. {amenities -2} The festival was brilliant as always. {other +3} Probably back to the flat next time. {satisfaction -1}
    4 Liked: Metro at the door, lots of cafes around {location +2} Disliked: Room was great, very comfortable {comfort +2}
    5 Spotless, silent, and stupidly good value. {cleanliness +3, noise +3, value +3}
    1 Liked: None {satisfaction -3} Disliked: Blood on the duvet {cleanliness -3}
    2 shower went from freezing to scalding every few seconds {comfort -2} reported it twice, nobody came {staff -2}
    5 Liked: We got married here and the events team were outstanding {staff +3} Gardens are stunning {amenities +3} Disliked: Phone signal is weak {other -1}
    3 Not bad, not great. {satisfaction 0} A touch dear for what it is. {value -1}
    3 Liked: Pool {amenities +2} Disliked: Food {breakfast -2}
    4 Tucked down a side lane so you get none of the racket from the square. {noise +2, location +2} No elevator, pack light. {amenities -1}
    2 Liked: Bed was ok {comfort +1} Disliked: Stood outside 50 min because the key box code was wrong {check_in -3} and no one picks up the phone {staff -2}
    1 Both of us violently ill after the seafood buffet. {breakfast -3} Lost three days of our honeymoon. {satisfaction -3}
    4 Liked: Modern, clean, well priced {comfort +2, cleanliness +2, value +2} Disliked: The area is a bit dull {location -1}
    5 Left my watch in the safe and they posted it to me the same day. {staff +3} Class act. {satisfaction +3}
    1 Liked: Nothing to like {satisfaction -3} Disliked: Everything {satisfaction -3}
    3 Lovely people, shame about the beds. {staff +2, comfort -2}
    5 Liked: the view from the balcony {comfort +3} Disliked: would be nice to have a fridge {amenities -1}
    2 I could follow next door's entire phone call, both sides. {noise -2} At this price that isn't acceptable. {value -2}
    4 Liked: Staff {staff +2} Disliked: Wifi {amenities -2}
    5 Third visit and it just gets better. {satisfaction +3} The refurbished suites are gorgeous. {comfort +3}
    2 Liked: Handy for the hospital {location +2} Disliked: Bins not emptied in four days, sticky table, {cleanliness -2} curtains hanging off the rail {comfort -2}
    1 Absolute dump. {satisfaction -3} Broken window taped up with cardboard, {comfort -3} dealers on the corner. {location -3}
    3 Liked: Nice bar {amenities +2} Disliked: check in at 4 and out by 10 is stingy {check_in -2}
    4 Was here for a conference so didn't see much of the city. {} Lunches were a cut above the usual. {breakfast +2} Bedroom slightly warm. {comfort -1} Gym small but adequate. {amenities +1}
    5 Liked: Warm welcome, cosy room, superb full English {staff +2, comfort +2, breakfast +3} Disliked: No dislikes {satisfaction +2}
    3 you get what you pay for {value 0} basic but not dirty {comfort 0, cleanliness +1}
    1 Disliked: They kept my 200 deposit for damage that was already there. {value -3} Owner called me a liar. {staff -3}
    2 Beautiful building, badly run. {other +2, staff -2} They couldn't find our booking, then put us in the wrong category. {check_in -2}
    4 Liked: proximity to the museums {location +2} Disliked: water goes all over the floor when you shower {comfort -1}
    5 The thermal baths alone justify the trip. {amenities +3} I floated home. {satisfaction +3}
    3 Liked: Clean {cleanliness +2} Disliked: Noisy {noise -2}
    2 Room is not like in photo, very old and dark. {comfort -2} Breakfast only bread and one cheese. {breakfast -2} I not recommend. {satisfaction -2}
    2 Liked: The young man who carried our bags {staff +2} Disliked: Both lifts broken and we were on the 7th floor. My husband has a bad hip. {amenities -3}
    4 Never had to wait for anything, {staff +2} and checkout was just drop the card in a box. {check_in +2} Bar prices are a bit cheeky. {value -1}
    5 Liked: Peace and quiet {noise +3}
    1 Fire alarm went off at 1, 3 and 4.30. {noise -3} Not one employee appeared to tell us what was going on. {staff -3} Emergency exit was chained shut!! {other -3}
    3 Liked: Spacious family room {comfort +2} Disliked: Pool was cold and crowded {amenities -2} extra charge for the cot {value -1}
    3 Fine for a stopover, wouldn't want a week here. {satisfaction +1} It's on an industrial estate. {location -1}
    4 Liked: Excellent veggie options at breakfast {breakfast +3} Disliked: Hard to find the entrance {location -1}
    5 Ignore the bad reviews. {} We found it clean, comfy and the team couldn't do enough for us. {cleanliness +2, comfort +2, staff +3}
    1 Liked: I didn't like anything, the room stank and the man at the desk was aggressive {satisfaction -3, cleanliness -3, staff -3}
    2 45 dollars a night for valet and it took them 40 minutes to find my car. {value -2, amenities -2} Bed was great I'll give them that. {comfort +2}
    5 Liked: Right on the sand {location +3} Disliked: Wish we'd stayed longer {satisfaction +3}
    4 good hotel good price {satisfaction +2, value +2}
    2 Disliked: Generator humming outside the window all night. {noise -2} Asked to move and was told no. {staff -2}
    1 Black mould right across the ceiling over my baby's cot. {cleanliness -3} This place should be shut down. {satisfaction -3}
    3 Liked: Price, location {value +2, location +2} Disliked: Cleanliness, bathroom {cleanliness -2, comfort -2}
    5 Arrived off the night train at 7am looking like death {} and they found us a room straight away. {check_in +3} Rain shower was heaven. {comfort +3}
    4 Liked: Free bikes and laundry room {amenities +2} Disliked: Duvet too thick for summer {comfort -1}
    3 The concierge got us a table we'd never have managed ourselves, {staff +2} but I expect more than a view of the bins {comfort -2} for 400 a night. {value -2}
    1 Liked: Zero {satisfaction -3} Disliked: Reception closed when we arrived although I had told them our time. Slept in the car. {check_in -3}
    2 Waited an hour for a burger that came out raw in the middle. {breakfast -2, staff -1} Table next to us walked out. {} Rooms are passable. {comfort +1}
    5 Liked: How clean it was {cleanliness +3} and the little welcome cake {breakfast +2} Disliked: Just the church bells, but that's not their fault {noise -1}
    4 Quirky place full of antiques, we liked it a lot. {satisfaction +2} Floorboards creak when upstairs gets up. {noise -1}
    3 Liked: It was ok {satisfaction +1} Disliked: Staff seemed bored {staff -1}
    3 Internet fast, breakfast sad. {amenities +2, breakfast -2}
    2 Liked: Location only {location +2} Disliked: Not worth the money at all {value -2}
    5 I use a wheelchair and for once the roll in shower was properly designed. {comfort +3} Ramps and wide lifts everywhere, even a pool hoist. {amenities +3} Highly recommend. {satisfaction +3}
    4 Liked: Comfortable beds, blackout curtains {comfort +2} Disliked: none {satisfaction +2}
    1 rude rude rude {staff -3}
    5 Disliked: Only that the gym opens at 7, I'd prefer 6 {amenities -1}
    2 We had high hopes after friends raved about it. {} Sadly lipstick on the glasses and crumbs in the bed {cleanliness -2} set the tone for a disappointing weekend. {satisfaction -2}
    3 Liked: Dinner was tasty {breakfast +2} Disliked: Wedding disco under our room until 1am {noise -2}
    4 A bit out of town but the bus is every ten minutes {location +1} and you save a fortune over the centre. {value +2}
    1 Liked: The photos {} Disliked: The reality. {satisfaction -3} Springs poking through the mattress, no hot water. {comfort -3}
    5 What a find! {satisfaction +3} Mint tea in the courtyard while they did the paperwork, {check_in +3} and a tagine I'm still dreaming about. {breakfast +3}
    4 Liked: Attentive service. {staff +2} Lovely toiletries. {amenities +2} Disliked: A little overpriced. {value -1}
    3 The town itself is filthy and overrun with tourists, {other -2} hotel was acceptable. {satisfaction +1}
    2 Liked: Easy to check in {check_in +2} Disliked: Sweltering, the AC only blew warm air {comfort -3} ants {cleanliness -2}
    1 Paid for a sea view suite, was marched to an annex across the road. {check_in -3} Refund refused. {value -3} I've gone to my bank. {}
    5 Liked: All of it, especially the people who work there {satisfaction +3, staff +3} Disliked: - {}
    4 Rooms aren't big but they are cleverly laid out. {comfort +1} Didn't hear a peep from anyone. {noise +2} Didn't try the breakfast. {breakfast 0}
    3 Liked: Parking on site {amenities +2} Disliked: Needs a deep clean {cleanliness -2} and a lick of paint {comfort -1}
    2 Nickel and dimed for everything, even tap water. {value -2} Pretty grounds though. {amenities +2}
    4 Liked: breakfast, bed {breakfast +2, comfort +2} Disliked: dim lighting in the bathroom {comfort -1}
    5 Step out the door and you're in the Christmas market. {location +3} Toasty warm inside with a goose down quilt. {comfort +3} Magical few days. {satisfaction +3}
    1 Disliked: the whole experience {satisfaction -3}
    3 Check in kiosk wouldn't read my passport {check_in -2} but a human turned up eventually and was nice about it. {staff +1} Rest was standard. {satisfaction 0}
    2 Liked: Cheap {value +2} Disliked: Shared toilets were disgusting {cleanliness -3} people shouting in the hall {noise -2}
    4 Had a lovely two nights with my sister. {satisfaction +2} Afternoon tea was generous, {breakfast +2} hot tub could have been hotter. {amenities -1}
    5 Liked: Great value, {value +3} sparkling bathroom {cleanliness +3} Disliked: There was nothing I didn't like {satisfaction +3}
    1 The "gym" is one broken bike in a cupboard and the "pool" is green. {amenities -3} False advertising from start to finish. {satisfaction -3}
    3 Liked: Charming old house {other +2} Disliked: Cold at night {comfort -2} and instant coffee at breakfast {breakfast -1}
    2 Housekeeper barged in twice with the sign on the door. {staff -2} Funny, because she never actually cleaned anything. {cleanliness -2}
    4 Liked: They stored our luggage and gave us an early check in {check_in +2, staff +2} Disliked: Seagulls at dawn lol {noise -1}
    5 Exactly what we needed. {satisfaction +2} Plenty of room for the truck and trailer {amenities +2} and hot biscuits and gravy at 6. {breakfast +2}
    1 Liked: Nice view {comfort +2} Disliked: Cash stolen from our room {other -3} and management did not want to know {staff -3}
    3 Could be really good with a bit of investment. {satisfaction 0} The setting by the lake is unbeatable, {location +3} the bathrooms are from 1985. {comfort -2}
    4 Liked: Good soundproofing {noise +2} Disliked: City tax had to be paid in cash {value -1}
    2 wouldnt book again {satisfaction -2} too far from the center and taxis dont want to go there {location -2}
    3 Disliked: Breakfast ran out by 9 and wasn't topped up {breakfast -2}
    5 I travel 150 nights a year {} and this is the only place where I've asked what make the pillows are. {comfort +3}
    2 Liked: Decent shower {comfort +1} Disliked: Snooty staff, {staff -2} hidden fees {value -2}
    4 Very clean and the host is a character! {cleanliness +2, staff +2} The track up is bumpy so go slow. {location -1}
    5 Liked: Infinity pool, cocktails, sunsets {amenities +3, breakfast +2} Disliked: mosquitoes outside in the evening {other -1}
    1 Two hours in a queue to check in. TWO HOURS. {check_in -3} Then the room still had the last guest's towels on the floor and the bed unmade. {cleanliness -3}
    3 Liked: Central {location +2} Disliked: You can barely walk around the bed {comfort -2}
    3 Reasonable rate and reasonably quiet. {value +1, noise +1} A smile at reception wouldn't hurt. {staff -1}
    4 Liked: Nothing special but all fine {satisfaction +1} Disliked: hairdryer weak {amenities -1}
    2 Took my mum for her 70th and was embarrassed. {satisfaction -2} I'd rung ahead to ask for ground floor, they had no record. {check_in -2} Roast was dry and the veg boiled to death. {breakfast -2} Our waitress was a sweetheart and did her best. {staff +2} Radiator stuck on full. {comfort -2} Cobwebs in every corner. {cleanliness -2} Then 12 quid for the car park on top. {value -1}
    1 Liked: no {satisfaction -3} Disliked: very dirty, very loud, very expensive {cleanliness -3, noise -3, value -3}
    5 Faultless from booking to departure. {satisfaction +3, check_in +3}
    5 Liked: The breakfast buffet is enormous {breakfast +3} Disliked: I ate too much {}
    4 Capsule was roomier than expected {comfort +2} and the communal bath is great after a day of walking. {amenities +2} Bring earplugs for the snorers. {noise -1}
    2 Liked: Reception tried to help {staff +1} Disliked: Toilet blocked twice, {comfort -2} internet down the whole stay {amenities -2}
    1 Save your money and sleep at the bus station, {value -3, satisfaction -3} it's cleaner. {cleanliness -3}
    4 Liked: Walkable to everything {location +3} Disliked: Slight musty smell in the hallway {cleanliness -1}
    3 Our room was 214, facing the courtyard. {comfort 0} We paid 110 with breakfast. {value 0, breakfast 0} Nothing wrong with it, nothing memorable. {satisfaction +1}
    3 Liked: Kids club {amenities +2} and the entertainment {other +2} Disliked: repetitive food, watered down drinks {breakfast -2}
    5 When my wife fell ill the night manager drove us to the clinic himself and waited. {staff +3} We will never forget it. {satisfaction +3}
    1 Liked: It was near the port {location +1} Disliked: Didn't sleep one minute. Stag party on our floor {noise -3} and security did nothing {staff -3}
    2 Glass bathroom wall, great idea when you're sharing with a colleague. {comfort -2} And 9 euros for a small water. {value -2}
    4 Liked: Everything was good {satisfaction +2} Disliked: maybe more fruit in the morning {breakfast -1}
    5 Super sweet family run pension, {satisfaction +3} grandma bakes the cakes, {breakfast +3} trails start behind the house. {location +3}
    2 Disliked: Value for money {value -2} Attitude of the manager {staff -2}
    4 No issues with noise even on the road side. {noise +2} EV chargers worked. {amenities +2} Would use again. {satisfaction +2}
    3 Liked: stylish room {comfort +2} Disliked: they asked me to pay again when I'd already paid online, took ages to sort {check_in -2}
    1 Kicked us out at 10:02 hammering on the door {check_in -3, staff -3} and billed half a day extra. {value -3}
    5 Liked: Perfect in every way {satisfaction +3}
    3 Mixed feelings. {satisfaction 0} Fab spa, grubby changing rooms. {amenities +3, cleanliness -2}
    2 Liked: Nothing much, overpriced and shabby {satisfaction -2, value -2, comfort -2} Disliked: The stairs {amenities -1}
    2 Hard to relax when every pipe in the building clanks. {noise -2} Towels like sandpaper. {comfort -1}
    5 Liked: Helpful owners {staff +2} Fantastic spot by the river {location +3} Disliked: Car park is a bit tight {amenities -1}
    1 I have stayed in some holes but this takes the biscuit. {satisfaction -3} Carpet so sticky my sock came off. {cleanliness -3}
    3 Liked: size of the room {comfort +2} Disliked: neighbourhood {location -2}
    4 Smooth arrival, warm cookie, {check_in +2, breakfast +1} and a high floor with a cracking view of the bridge. {comfort +3} Lifts get jammed around nine. {amenities -1}
    2 Liked: Coffee machine in room {amenities +2} Disliked: Pillow smelled of someone's hair, {cleanliness -2} traffic {noise -2}
    5 loved it loved it loved it {satisfaction +3}
    4 Disliked: Steak was overcooked, {breakfast -1} otherwise a very good stay {satisfaction +2}
    2 Staff too busy on their phones to look up. {staff -2} Had to ask three times for toilet paper. {staff -2} Good transport links is about all I can say. {location +2}
    1 Liked: Nothing!!! {satisfaction -3} Disliked: Overbooked and sent us to a hostel 12 km away {check_in -3}
    3 Bed comfortable enough, {comfort +1} breakfast edible, {breakfast +1} price a little steep. {value -1}
    5 Liked: Quiet, spotless and beautifully furnished {noise +2, cleanliness +3, comfort +3} Disliked: Honestly nothing {satisfaction +3}
    4 Spent a month here while our kitchen was being rebuilt. {} Having a hob and a washer made it bearable {amenities +2} and they did us a fair monthly rate. {value +2} Sofa has seen better days. {comfort -1}
    3 Liked: The dog at reception {other +2} Disliked: No air conditioning {comfort -2}
    1 Rain came through the ceiling onto the bed. {comfort -3} Their solution was a bucket. {staff -3}
    4 Liked: Price {value +2} Disliked: A bit far from the metro {location -1}
    5 Not a speck of dust anywhere and believe me I look. {cleanliness +3} Will definitely be back. {satisfaction +3}
    2 Liked: The beach is close {location +2} Disliked: Cold eggs, stale rolls, {breakfast -2} birds on the buffet {cleanliness -2}
    3 The casino floor is fun {amenities +2} but everything reeks of cigarettes. {cleanliness -2} Lost 200 at blackjack, my own fault. {}
    1 Disliked: Shouted at in front of other guests for taking an apple out of the dining room {staff -3}
    2 For a so called luxury resort it's very ordinary. {satisfaction -2} Our butler was invisible {staff -2} and half the facilities were closed for the season. {amenities -2}
    5 Liked: check in took seconds {check_in +3} bed like a cloud {comfort +3} Disliked: tea selection could be bigger {breakfast -1}
    4 Nice and central, nice and clean. {location +2, cleanliness +2}
    3 Liked: Polite staff {staff +2} Disliked: Dated. {comfort -1} Wifi only works in the lobby. {amenities -2}
    1 Unsafe for a woman alone. {other -3} It's down an unlit alley behind the freight yard {location -3} and the night clerk kept making comments about my body. {staff -3}
    4 Liked: Rooftop bar {amenities +2} Disliked: Music from the rooftop bar {noise -1}
    5 We was very happy in this hotel. {satisfaction +3} Every day they change the towels and make all shining. {cleanliness +3} Breakfast have many local product, very tasty. {breakfast +3}
    2 Liked: Hmm. The water pressure? {comfort +1} Disliked: Twice the price of better places nearby {value -2}
    3 Would have been four stars but for the fridge buzzing all night. {noise -2} Otherwise a tidy, decent room. {cleanliness +1, comfort +1}
    5 Liked: hospitality {staff +3} Disliked: all good {satisfaction +2}
    2 No lift, no parking, no wifi upstairs. {amenities -2} None of this is mentioned when you book. {other -2}
    1 Liked: When it was over {satisfaction -3} Disliked: Mouse droppings in the wardrobe. {cleanliness -3} Sour milk at breakfast. {breakfast -3}
    4 Proper country pub with rooms. {satisfaction +2} Cracking pie and a well kept pint. {breakfast +3} Mind your head on the beams in the bedroom. {comfort -1}
    3 Liked: Good for the airport {location +2} Disliked: Shuttle only hourly {amenities -1} and not free {value -1}
    5 Got a last minute deal and felt like we'd robbed them. {value +3} The suite was bigger than our flat. {comfort +3}
    4 Liked: Room was serviced daily {cleanliness +2} Disliked: One of the waiters was a bit abrupt {staff -1}
    1 avoid {satisfaction -3}
    2 Disliked: Sofa bed for the third adult was a joke. {comfort -2} Key cards stopped working every day. {other -2}
    3 I'd hoped for a quiet word with the manager about our bill but he was never in. {staff -1} The minibar mistake did get corrected in the end. {value 0} Pleasant gardens. {amenities +2}
    5 Liked: Sauna, steam room, heated pool {amenities +3} Disliked: It's not cheap {value -1}
    2 You have to download an app, scan your ID and take a selfie just to get in the door. Took 40 mins in the rain. {check_in -3} Fine once inside. {comfort +1}
    3 Liked: Bathroom was new {comfort +2} Disliked: Could hear every door on the corridor {noise -2}
    4 Does the basics really well: {satisfaction +2} hot shower, good mattress, cheerful people. {comfort +2, staff +2}
    1 Liked: location {location +2} Disliked: bedbugs {cleanliness -3}
    5 Woke up to elephants at the waterhole right from our deck. {comfort +3, location +3} Guides and camp crew were phenomenal. {staff +3} Trip of a lifetime. {satisfaction +3}
    4 Liked: Lots of choice in the morning, good coffee {breakfast +2} Disliked: Would have liked a later checkout on Sunday {check_in -1}
    2 It isn't exactly clean {cleanliness -2} and it isn't exactly cheap either. {value -1}
    2 Liked: Big TV {amenities +1} Disliked: Window faced a brick wall and the bed sloped. {comfort -2} Expected much better. {satisfaction -2}
    3 Handy for the stadium on match day. {location +2} They hike the prices accordingly. {value -1} We lost 3-0. {}
    5 Disliked: I have no complaints. {satisfaction +2} Excellent position and a really comfy room. {location +3, comfort +3}
    1 Ordered room service at 8, it came at 10.15, stone cold and wrong. {breakfast -3, staff -2} They still added a tray charge. {value -2} Shambles of a hotel. {satisfaction -3}
    4 Liked: quiet street {noise +2} Disliked: small shower cubicle {comfort -1}
    4 First room had a whiff of smoke, {cleanliness -1} swapped without any fuss {staff +2} and the second was perfect. {comfort +3}
    1 Liked: Can't think of anything {satisfaction -3} Disliked: 300 a night {value -3} for a cupboard with a camp bed {comfort -3}
    5 Adults only and blissfully calm. {noise +3} Always a free lounger. {amenities +2} The a la carte fish place is a must. {breakfast +3}
    3 Liked: Efficient reception {staff +2} Disliked: No restaurant open on Sunday {breakfast -1} and nothing nearby {location -2}
    2 Boiling hot room and a fan that sounds like a tractor, pick your poison. {comfort -2, noise -2}
    5 Liked: Beautiful decor in the bedroom, {comfort +3} free minibar {amenities +2, value +2} Disliked: Roadworks on the way there {other -1}
    3 average {satisfaction 0}
    2 Liked: Breakfast was alright {breakfast +1} Disliked: Asked for twin beds months ago, got a double with my father in law {check_in -2} Reception couldn't care less {staff -2}
    1 The sheets had clearly been slept in. {cleanliness -3} Replacement set had a yellow stain. {cleanliness -3} We drove home at midnight rather than stay. {satisfaction -3}
    4 Liked: Secure garage for the motorbikes {amenities +2} Fair price {value +2}
    5 Shout out to the breakfast ladies, always singing and smiling. {staff +3} Made our week. {satisfaction +3}
    3 Liked: The staff were great but the hotel needs renovating {staff +3, comfort -2} Disliked: As above {}
    4 Good base for exploring the coast. {location +2} Cabin was snug and had been well cleaned. {comfort +2, cleanliness +2} A few more pans would help. {amenities -1}
    1 Disliked: Noise noise noise. {noise -3} Trains every 6 minutes, the bed actually shakes. {noise -3}
    2 All style no substance. {satisfaction -2} Took us ten minutes to work out the lights, {comfort -1} and the too cool for school team act like you're bothering them. {staff -2}
    5 Liked: Facilities {amenities +2} Comfort {comfort +2} Cleanliness {cleanliness +2} Disliked: Nil {satisfaction +2}
    3 Pool is smaller than it looks in the pictures {amenities -1} but the kids didn't mind. {} Pizza was decent. {breakfast +1}
    4 Liked: They waited up for us when our ferry was late {check_in +3, staff +3} Disliked: Mattress on the soft side {comfort -1}
    1 Quoted one price on the phone and charged 70 more on departure. {value -3} When I queried it he threatened to call the police. {staff -3}
    2 Liked: Outside looks nice {other +1} Disliked: Limescale and mildew all round the shower {cleanliness -2} Breakfast not worth getting up for {breakfast -2}
    5 So we nearly cancelled because of the strike {} and I'm so glad we didn't. {satisfaction +3} They'd emailed directions and had the keys waiting. {check_in +2} Top floor room with a little balcony and a proper tub. {comfort +3} Bakery, market and two metro lines within a block. {location +3} Shut the windows and the city disappears. {noise +3} Only gripe is the tiny lift. {amenities -1} Cheaper than anything comparable too. {value +2}
    3 Liked: Affordable {value +2} Disliked: Hair in the plughole {cleanliness -2}
    4 Wasn't expecting much from an airport hotel but pleasantly surprised. {satisfaction +2} Curry in the restaurant was really good. {breakfast +2}
    5 Liked: Couldn't be better placed {location +3} Disliked: If I'm being picky, another mirror {comfort -1}
    2 They call it continental breakfast. It is a wrapped muffin. {breakfast -2} Ice machine dead on every floor. {amenities -2}
    1 Liked: Nothing, terrible place {satisfaction -3}
    3 Some of the team are excellent and some clearly hate their job. {staff 0} Slept fine. {noise +1} Checking out took longer than it should. {check_in -1}
    4 Liked: Garden, {amenities +2} fresh orange juice {breakfast +2} Disliked: Dogs barking in the distance {noise -1}
    1 No running water for two days. {comfort -3} No information, no discount, {staff -3, value -2} no thanks. {satisfaction -3}
    3 Disliked: A little expensive for a 2 star, {value -1} the rest was fine {satisfaction +1}
    5 Tatami room was serene and the futons surprisingly comfy. {comfort +3} Nine course dinner like a work of art. {breakfast +3}
    2 Liked: Lift worked {amenities +1} Disliked: Dodgy area, drunks in the doorway {location -2} Would not bring family {satisfaction -2}
    4 cheap n cheerful, {value +2} 2 mins from the pier, {location +2} landlady is a diamond {staff +3}
    5 Liked: Being recognised as returning guests, {staff +2} the complimentary late check out {check_in +2} Disliked: Not a single thing {satisfaction +3}
    2 Spa day was the whole point and they'd closed it for a private event. {amenities -3} Bedroom was nice but so what. {comfort +1}
    1 Liked: Bar staff were ok {staff +1} Disliked: Sewage smell so strong we were gagging {cleanliness -3} Ruined our anniversary {satisfaction -3}
    3 Clean enough, bit cramped, well located. {cleanliness +1, comfort -1, location +2}
    4 Liked: Fast wifi and a good place to work in the lounge {amenities +2} Disliked: Too much single use plastic {other -1}
    1 Confirmation in my hand and they insisted I had no reservation. {check_in -3} Ended up wandering a strange city at midnight. {satisfaction -3}
    3 Liked: Views {comfort +2} Disliked: Service in the restaurant very slow {staff -2}
    5 Best hotel on the island, hands down. {satisfaction +3}
    2 Liked: Quiet {noise +2} Disliked: Freezing room, thin blanket, {comfort -2} felt ripped off {value -2}
    4 The walk up from the station is about 15 minutes. {location 0} Bright airy room, {comfort +2} no problems at all with hygiene. {cleanliness +2} I'd suggest adding a hot option at breakfast. {breakfast -1}
    4 Liked: Nice atmosphere {other +2} Disliked: The staff were really helpful {staff +2}
    2 Construction next door from dawn. {noise -2} Not their fault maybe but they could have told us. {staff -1} Balcony was covered in grit. {cleanliness -1}
    5 Liked: Amazing food {breakfast +3} amazing people {staff +3}
    3 It's a bed near the convention center. {location +1, satisfaction 0} My company paid, I wouldn't have. {value -2}
    1 Disliked: Rude owner, filthy kitchen, broken bed {staff -3, cleanliness -3, comfort -2}
    1 Wish I could give zero. {satisfaction -3} Wires hanging out of the wall next to the sink {comfort -3, other -3} and karaoke downstairs till four. {noise -3}
    5 Liked: The host's tips, {staff +2} the four poster {comfort +3} Disliked: Stairs are steep with a big case {amenities -1}
    2 Booked this on the strength of the pictures, which must be fifteen years old. {other -2} Peeling wallpaper, wardrobe door came off in my hand. {comfort -2} To their credit the breakfast was freshly cooked. {breakfast +2}
    4 Liked: good location good staff {location +2, staff +2} Disliked: no {satisfaction +1}
    1 My son found a used plaster in his bed {cleanliness -3} and all we were offered was a drink voucher. {staff -2}
    3 Liked: Free tea and coffee all day {breakfast +2} Disliked: Walls are paper {noise -2} Shower tray drains slowly {comfort -1}
    5 Honestly the kindest people I've met in any hotel. {staff +3} The building is nothing fancy {other 0} and it doesn't matter one bit. {satisfaction +3}
    2 Liked: Short walk to the old town {location +2} Disliked: 40 euro cleaning fee {value -2} and it wasn't even clean {cleanliness -2}
    4 Golf weekend with the lads. {} Course in great nick, {amenities +2} carvery hit the spot, {breakfast +2} twin beds a bit narrow for men our size. {comfort -1}
    1 Liked: Nothing whatsoever {satisfaction -3} Disliked: Where do I start. {satisfaction -2} Waited 90 mins for a key. {check_in -3} Toilet didn't flush. {comfort -2} Dust thick on the headboard. {cleanliness -2} Couple next door fighting all night. {noise -3} Reception told us to call the police ourselves. {staff -3}
    3 Position is super, but for this money I wait something more. {location +3, value -2}
    4 Liked: Room {comfort +2} Disliked: Parking {amenities -1}
    5 Slept nine hours straight, first time since the baby. {noise +3} And breakfast brought to bed at no extra cost! {breakfast +2, value +2}
    2 Disliked: Not very welcoming. {staff -2} Not very clean. {cleanliness -2}
    3 The hotel has an indoor pool and a small sauna, we used neither. {amenities 0} Bedroom was a bit gloomy. {comfort -1} Staff fine. {staff +1}
    5 Liked: Exceeded expectations {satisfaction +3} Disliked: Scrambled eggs slightly watery {breakfast -1}
    1 They put a 500 hold on my debit card without telling me and I couldn't buy food for three days. {value -3} Appalling way to treat people. {staff -3}
    3 Liked: Large bed, good linen {comfort +2} Disliked: Miles from the centre, despite the name {location -2}
    4 Refreshing to find somewhere that doesn't charge for parking or kids' meals. {value +2} Play area kept ours busy for hours. {amenities +2} Gets a bit rowdy at teatime. {noise -1}
    2 Liked: Friendly cleaner {staff +2} Disliked: Safe didn't lock, TV no signal, kettle leaked {amenities -2}
    2 Five star prices, two star service. {value -2, staff -2}
    4 Liked: Contactless check-in worked well {check_in +2} Disliked: Skylight has no blind so you're up with the sun {comfort -1}
    5 A gem. {satisfaction +3} Vines on every side and three wineries you can stroll to. {location +3}
    1 Liked: The price until I saw the room {value -1, comfort -2} Disliked: Fleas. {cleanliness -3}
    3 We were given a room beside the lift shaft so heard it whirring most of the night. {noise -2} Ask for the end of the corridor. {} Otherwise no grumbles. {satisfaction +1}
    5 Liked: Gorgeous bathroom with heated floor {comfort +3} Robes and slippers {amenities +2} Disliked: Nothing, we'll be back {satisfaction +3}
    1 I told them three times about my nut allergy and the dessert came covered in almonds. {breakfast -3, staff -3} Could have killed me. {other -3}
    3 Liked: breakfast on the terrace {breakfast +2} Disliked: wasps {other -1} hard pillows {comfort -1} no wifi in room {amenities -2}
    4 All good, thanks {satisfaction +2}
    2 Liked: There is a supermarket opposite {location +1} Disliked: Had to collect keys from a different building 1km away, with luggage {check_in -2} Very basic for the price {value -2, comfort -1}
    5 Brand new and it shows, everything gleams. {cleanliness +3} Gym has real free weights and a squat rack. {amenities +3} Area is still a bit of a building site. {location -1}
    4 Disliked: air con a little loud {noise -1}
    2 Sad to see a grand old place so neglected. {satisfaction -2} Draughty windows, threadbare chairs {comfort -2} and soup from a packet. {breakfast -2}
    1 Liked: Nothing. Don't go. {satisfaction -3} Disliked: The manager is a bully {staff -3}
    3 Decent value if you only need somewhere to crash. {value +1} Bring flip flops for the shower. {cleanliness -1}
    5 Liked: Personal touches, a card and balloons for my birthday {staff +3} Disliked: Wine list is on the expensive side {value -1}
    4 I was worried about being next to the motorway but the triple glazing does its job. {noise +2} Easy on and off for the ferry. {location +2}
    3 Liked: Well kept and tidy {cleanliness +2} Disliked: Impersonal, you never see a member of staff {staff -1} Vending machine instead of breakfast {breakfast -2}
    1 Thanks so much for the 6am wake up call I never asked for {staff -2} and the complimentary ice bath, aka the shower. {comfort -3} Truly unforgettable. {satisfaction -3}
    2 Liked: Pool looked nice {amenities +1} Disliked: Wasn't allowed in the room until 6pm {check_in -3} Food bland {breakfast -2}
    5 great stay, great bed, great coffee {satisfaction +3, comfort +3, breakfast +3}
    4 Liked: Ski storage and boot warmers {amenities +2} Hearty dinners {breakfast +2} Disliked: Not much storage in the bedroom {comfort -1}
    3 The view is worth a million {comfort +3} but the windows hadn't been washed in a year. {cleanliness -2}
    1 Disliked: Was told on arrival that my booking was cancelled because I came after 9pm. {check_in -3} Still took the money. {value -3}
    2 Loyalty status means nothing here. {staff -1} No upgrade, no late checkout, {check_in -1} lounge shut. {amenities -2} Will take my business across the street. {satisfaction -2}
    5 Liked: Location location location {location +3} Disliked: Room is compact but that's normal for this city {comfort -1}
    4 Simple guesthouse, scrupulously clean, {cleanliness +3} with a rooster who starts early. {noise -1} We'd happily go again. {satisfaction +2}
    3 Liked: Nothing in particular {satisfaction -1} Disliked: Nothing in particular {satisfaction +1}
    1 Ten days of misery. {satisfaction -3} Flies all over the salad bar, {cleanliness -3} broken tiles in the pool that cut my daughter's foot, {amenities -3} and a pushy timeshare pitch every morning. {staff -2}
    2 Liked: Soft towels {comfort +1} Disliked: Bottle bins emptied under our window at 5 every morning {noise -3}
    5 They had the whole coach party checked in within ten minutes, {check_in +3} cases already up in the rooms. {staff +3} Very impressed. {satisfaction +3}
    4 Liked: Good deal for the area {value +2} Disliked: Wifi needs logging in again every hour {amenities -1}
    3 Trendy spot with a buzzing lobby. {amenities +2} Less fun when you're trying to sleep above it. {noise -2}
    5 Liked: Peaceful, {noise +2} deer outside the window {other +3} Disliked: You do need a car {location -1}
    2 Nobody told us the restaurant was closed {staff -1, breakfast -2} and the nearest food is a petrol station two miles off. {location -2}
    1 Liked: Honestly there was nothing good {satisfaction -3} Disliked: Wet carpet, mouldy curtain, my asthma flared up {cleanliness -3}
    4 The receptionist printed our boarding passes and packed us a breakfast bag for the 4am start. {staff +3, breakfast +2} Rooms are plain but OK. {comfort +1}
    3 Liked: Convenient {location +2} Disliked: Overpriced drinks, {value -2} tired rooms {comfort -1}
    3 it was alright i guess, {satisfaction +1} hot tub was closed tho {amenities -1}
    2 Disliked: Photos are misleading, the room is half that size {comfort -2} Liked: The girl who checked us out was nice {staff +2}
    5 Private plunge pool, {amenities +3} outdoor shower, bed the size of a tennis court. {comfort +3} We didn't leave the villa for three days. {satisfaction +3}
    4 Liked: No fuss arrival {check_in +2} and a very clean apartment {cleanliness +3} Disliked: Only one key between four of us {other -1}
    1 Car broken into in their "secure" garage. {amenities -3} The cameras don't work apparently. {other -2} Duty manager just pointed at a disclaimer sign. {staff -3}
    5 Liked: the shakshuka! {breakfast +3} Disliked: gets busy around 9, had to wait for a table {breakfast -1}
    2 I don't mind old, I do mind dirty. {cleanliness -2}
    3 Liked: Owner was chatty and helpful {staff +2} Disliked: Bathroom is down the hall {comfort -1} Cash only {other -1}
    4 Two stops from the main sights in a leafy residential bit, {location +2} which suited us. {} Rates are sensible. {value +2} Toast machine is a menace. {breakfast -1}
    1 Liked: Breakfast was fine {breakfast +1} Disliked: Refused entry with my guide dog until I argued for half an hour. Humiliating. {staff -3, check_in -3}
    5 I wouldn't stay anywhere else in this city. {satisfaction +3}
    2 Liked: Low price {value +1} Disliked: Plastic mattress cover, sweated all night {comfort -2} Lockers broken {amenities -2}
    3 Started badly with a mix up over dates, {check_in -2} which the supervisor sorted out graciously. {staff +2} After that an unremarkable few days. {satisfaction 0}
    4 Liked: Very comfortable stay {satisfaction +2, comfort +2} Disliked: Shampoo dispenser was empty {amenities -1}
    1 Paper thin doors, school groups running up and down until 3. {noise -3} Rang down four times and nobody picked up. {staff -3} I had a job interview next morning. {}
    5 Disliked: Nothing! {satisfaction +3} Liked: Such good value and so close to the beach {value +3, location +3}
    2 The buffet is a scrum and the trays are always empty. {breakfast -2} Too many guests for the size of the pool. {amenities -2} Lovely sea though. {other +2}
    3 Liked: Good air conditioning {comfort +2} Disliked: Grumpy man on the morning shift {staff -2}
    4 Can't argue at 49 a night. {value +2} No frills, no dirt, no noise. {comfort 0, cleanliness +2, noise +2}
    2 Liked: Bad service and cold food {staff -2, breakfast -2}
    5 From the moment we pulled up we felt looked after. {staff +3} Massage was the best I've had. {amenities +3} If I had to change one thing it'd be softer pillows. {comfort -1}
    1 Liked: . {} Disliked: Scam. The hotel is not at the place shown on the map {satisfaction -3, location -3} and they demand extra cash on arrival {value -3}
    3 Renovated rooms are nice, ours wasn't one of them. {comfort -1} Free shuttle to the parks ran on time. {amenities +2}
    4 Liked: History of the building {other +2} High ceilings {comfort +2} Disliked: Single glazing so some traffic {noise -1}
    1 horrible smell horrible bed horrible people {cleanliness -3, comfort -3, staff -3}
    5 Liked: Housekeeping were brilliant, room was like new every afternoon {cleanliness +3} Disliked: Sunbeds at the beach cost extra {value -1}
    2 Checkout took 25 minutes {check_in -2} because they'd put someone else's bar tab on my bill. {value -2} Nearly missed my train. {}
    3 Liked: Near the university {location +2} Disliked: Like a student dorm, {comfort -1} wouldn't rush back {satisfaction -1}
    4 Better breakfast than most places at twice the price. {breakfast +3, value +2} Outside looks scruffy, don't be put off. {other -1}
    2 Liked: staff {staff +2} Disliked: everything else {satisfaction -2}
    5 Came to walk the coast path and got soaked daily. {} The drying room was a lifesaver {amenities +3} and so was the chowder. {breakfast +3}
    4 Liked: Balcony, sea view {comfort +2} Disliked: Kids club could be open longer {amenities -1} but overall a great holiday {satisfaction +3}
    3 Not the friendliest, but efficient. {staff 0} Not the biggest room, but it had what I needed. {comfort +1}
    1 Disliked: Heating stuck at 30 degrees, window screwed shut. Unbearable. {comfort -3}
    2 Supposedly a quiet retreat. {} There's a go kart track next door. {noise -2, location -2} Yoga studio was being used to store chairs. {amenities -2}
    5 Liked: 10/10 {satisfaction +3} Disliked: Tricky one way system to get there {location -1}
    4 Changed my dates twice and they were totally relaxed about it. {check_in +2, staff +2} Studio was roomy and bright. {comfort +2}
    3 Liked: Comfortable and quiet {comfort +2, noise +2} Disliked: Found the previous guest's socks under the bed {cleanliness -2}
    1 Do yourself a favour and book literally anywhere else. {satisfaction -3}
    2 Liked: Parking was easy {amenities +1} Disliked: Greasy breakfast, {breakfast -2} greasy cutlery {cleanliness -2}
    5 Opera house across the road, {location +3} champagne on arrival {check_in +2} and a marble bathroom I wanted to move into. {comfort +3} Eye watering bill, no regrets. {value 0, satisfaction +3}
    4 Liked: Professional team {staff +2} Disliked: Deposit took a week to come back {value -1}
    3 Wifi was patchy and I had work to do. {amenities -2} Ended up in the cafe over the road, which does a great flat white. {other +2} The bed's good. {comfort +2}
    1 Liked: The exit {satisfaction -3} Disliked: Stuck in the lift for 45 minutes {amenities -3} and not so much as a sorry {staff -3}
    2 Four adults in a so called family room, we had to take turns standing up. {comfort -2} Poor for the money. {value -2}
    5 Liked: We felt at home {satisfaction +3} The cat {other +2} Disliked: Hot water takes a minute to come through {comfort -1}
    4 Tidy motor lodge, {cleanliness +2} park right at your door. {amenities +2} Manager pointed us to a great diner. {staff +2}
    3 Liked: Buffet had a good range {breakfast +2} Disliked: Long lines at reception both arriving and leaving {check_in -2}
    1 This is my first ever review, that's how angry I am. {satisfaction -3} We saved for two years for this trip. {} The transfer didn't show. {amenities -2} They had us down for the wrong week. {check_in -3} When we finally got a room it overlooked the kitchen vents {comfort -2} which roared day and night. {noise -3} The bath had a grey ring round it. {cleanliness -2} Guest relations promised to call back every day and never did. {staff -3} Four thousand pounds down the drain. {value -3}
    2 Disliked: Far from everything, no buses after 8 {location -2} Taxis ate up what we saved {value -1}
    5 Perfetto! {satisfaction +3} Small hotel with big heart, the signora treat us like her children. {staff +3}
    4 Liked: Powerful shower {comfort +2} Disliked: Not many vegan options {breakfast -1}
    3 Pros, free parking and a big pool. {amenities +2} Cons, highway noise and lumpy pillows. {noise -2, comfort -1}
    1 Liked: Nothing at all {satisfaction -3} Disliked: Breakfast was inedible, mould on the bread {breakfast -3, cleanliness -2}
    2 I wanted to like it. {} But being told off for coming in at 11 made me feel about twelve. {staff -2} Rules taped to every wall. {other -2}
    5 Liked: Didn't hear a sound all night {noise +3} Reasonable rates {value +2} Disliked: Wish there was a pool {amenities -1}
    4 Happy with our choice. {satisfaction +2} It's a quiet time of year so we had the hammam to ourselves. {amenities +2} Check in was slowish. {check_in -1}
    3 Liked: Cool design {other +2} Disliked: No door on the toilet, why? {comfort -2}
    1 Rat ran across the dining room during dinner. {cleanliness -3} Waiter said it was a pet. {staff -2}
    2 Liked: Check in was quick {check_in +2} Disliked: So was check out, we left a day early {satisfaction -2} because of the bar noise {noise -3}
    5 You won't find better for the money. {value +3} Hammocks, a proper guest kitchen, {amenities +2} and dorms that actually smell nice. {cleanliness +2}
    4 Liked: Easy walk to shops and restaurants {location +2} Disliked: Carpet in corridor a bit stained {cleanliness -1}
    3 One night before a cruise. {} Adequate in every respect. {satisfaction +1}
    1 Disliked: Unhelpful, dishonest staff. {staff -3} Charged 150 for smoking and neither of us smoke. {value -3}
    2 Pool shuts at 6, gym is extra, wifi is extra. {amenities -2, value -2} What exactly am I paying for? {value -2}
    5 Liked: Delicious dinner, {breakfast +3} log fire in the lounge {amenities +2} Disliked: We loved everything {satisfaction +3}
    4 The bed could be firmer and the hangers are those annoying ones, {comfort -1} but really I'm nitpicking, it's a very good hotel. {satisfaction +2}
    3 Liked: 24 hour reception {check_in +1} Disliked: Street feels sketchy at night {location -2}
    5 Our flight was cancelled and they extended us at the same rate without blinking. {check_in +3, value +2} Lifesavers. {staff +3}
    2 Liked: Nice garden {amenities +2} Disliked: Sheets felt damp and had holes {comfort -2, cleanliness -1} Owner's TV blaring until midnight {noise -2}
    1 Not fit for animals. {satisfaction -3} The door had been kicked in at some point and didn't shut, {comfort -3, other -2} burn marks and crusty patches on the bedspread. {cleanliness -3}
    4 Liked: Lovely and warm, great beds {comfort +2} Disliked: Breakfast not included {value -1, breakfast 0}
    3 Breakfast was better last year, {breakfast -1} service was worse, so it evens out. {staff +1}
    5 Liked: Super easy keyless entry, {check_in +2} host replied within seconds {staff +3}
    2 The hill. Nobody mentions the hill. {location -2} And then four flights with no lift {amenities -2} to an attic I couldn't stand upright in. {comfort -2}
    1 Liked: Pretty village {location +2} Disliked: Turned up to a locked, dark building. No one ever came. {check_in -3} Still no refund. {value -3}
    4 Smart rooms and an excellent bar, {comfort +2, amenities +2} let down slightly by forgetful waiters. {staff -1}
    3 Liked: Fair price for what you get {value +1} Disliked: Towels were grey and thin {comfort -1, cleanliness -1}
    5 Couldn't have asked for more {satisfaction +3}
    2 Disliked: breakfast, wifi, bed {breakfast -2, amenities -2, comfort -2}
    1 The pool gave both children ear infections, you couldn't see the bottom. {amenities -3, cleanliness -3} Rep and hotel each blamed the other. {staff -2}
    4 Liked: Never had a bad stay here {satisfaction +2} Disliked: Prices have crept up {value -1}
    3 Right in the thick of the nightlife, {location +1} so don't expect to sleep before 2. {noise -2} They do give you earplugs. {amenities +1}
    5 Liked: Fresh, airy and very well looked after {cleanliness +3, comfort +2} Disliked: TV is small, not that we watched it {amenities -1}
    2 Reception was unmanned every time we passed. {staff -2} Room never got made up. {cleanliness -2} Felt like we were the only ones in the building, and not in a good way. {satisfaction -2}
    3 Liked: Kitchen facilities {amenities +2} Disliked: Confusing arrival instructions {check_in -2}
    4 Good food, good sleep, fair bill. {breakfast +2, noise +2, value +2}
    1 Liked: Nothing comes to mind {satisfaction -3} Disliked: Windowless box, {comfort -3} extractor droning 24/7 {noise -3}
    5 Watched the northern lights from bed through the glass roof. {comfort +3} They even ring your cabin when they appear! {staff +3} Remote, but that's the point. {location +1}
    2 Liked: The bartender {staff +2} Disliked: Resort fee on top of an already silly rate {value -2} Treadmills out of order {amenities -2}
    3 The value of the place is really its history, {other +2} as a hotel it's only so-so. {satisfaction -1}
    4 Liked: They had a cot ready for us {staff +2} Good size bathroom {comfort +2} Disliked: Wish check-in was earlier than 3 {check_in -1}
    1 Woke up with bites in rows down my arm. {cleanliness -3} Showed them the bug in a glass and they said I must have brought it. {staff -3} Great location, {location +2} who cares. {satisfaction -3}
    5 Liked: Wonderful from start to finish {satisfaction +3} Disliked: Portions at dinner almost too big {breakfast -1}
    2 Powdered eggs and orange squash for 19.50. {breakfast -2, value -2} Go to the bakery instead. {}
    3 Liked: The view was nice, bed too hard, wifi slow {comfort 0, amenities -2} Disliked: Already said {}
    4 I'm a light sleeper and had no trouble here. {noise +2} Trams to everywhere from the corner. {location +2}
    1 Disliked: Worst customer service I have ever come across {staff -3}
    5 Every detail thought of, {satisfaction +3} from the pillow menu to the chargers by the bed. {comfort +3} Checkout was one tap on my phone. {check_in +2}
    2 Liked: Big room {comfort +2} Disliked: Big dirty room {cleanliness -3}
    3 Pleasant hosts and a nice spread in the morning, {staff +2, breakfast +2} however the shower is a trickle {comfort -2} and you hear every flush in the house. {noise -2}
    4 Liked: Free airport pickup {amenities +2, value +1} Disliked: Not much to do in the area {location -1}
    1 What a rip off. {value -3} 260 for a saggy single over the boiler room. {comfort -3, value -3}
    5 Liked: Genuinely caring staff, they lent us umbrellas and a pushchair {staff +3} Disliked: Zero complaints {satisfaction +3}
    2 they lost the booking, found it, then gave us a key to an occupied room {check_in -3} comedy if i wasnt so tired {satisfaction -2}
    3 Liked: OK for the price {value +1} Disliked: Cooking smells in the corridor {cleanliness -1}
    4 Lovely grounds and a heated outdoor pool open even in October. {amenities +3} Our room in the old wing was a little chilly. {comfort -1} Recommended. {satisfaction +2}
    5 Liked: Lake on the doorstep, free kayaks {location +3, amenities +3} Disliked: Bedside lamp was too dim to read by {comfort -1}
    1 Asked for a clean towel and got a lecture. {staff -3} The one they'd given me had make-up all over it. {cleanliness -2}
    2 Liked: Croissants {breakfast +2} Disliked: Connecting door to the next room, heard every cough {noise -2} Not one I'd pick again {satisfaction -2}
    3 Was put up here by the airline. {} Queue for keys went out the door, {check_in -2} bed was surprisingly good. {comfort +2}
    4 Liked: Spotless pods {cleanliness +3} Disliked: You pay for towels {value -1}
    5 Eco lodge that doesn't make you suffer for it. {satisfaction +3} Veg straight from their own garden {breakfast +3} and the softest sheets. {comfort +3}
    1 Liked: Nope {satisfaction -3} Disliked: Toilet leaked over the floor for three days {comfort -3, cleanliness -2} and maintenance never showed {staff -3}
    2 Too much money for too little hotel. {value -2} Even the hairdryer has to be borrowed from the desk. {amenities -1}
    3 Liked: Five minutes to the exhibition halls {location +2} Disliked: Trade fair pricing {value -2}
    4 Parking looked impossible but the porter took the keys and dealt with it. {staff +2, amenities +1} Enjoyed our time here. {satisfaction +2}
    2 Disliked: Felt unwelcome from the minute we walked in {staff -2} Liked: Decent mattress {comfort +1}
    3 Sleep was ok, {noise +1} breakfast so so, {breakfast -1} the garage is too small for normal car. {amenities -2}
    5 Liked: Room ready early, and what a room {check_in +2, comfort +3} Disliked: Nothing, keep it up {satisfaction +3}
    1 Lasted twenty minutes before we asked for our money back. {satisfaction -3} The stench of stale urine hits you on the stairs. {cleanliness -3}
    5 Liked: Everything {satisfaction +3}
    5 Liked: Staff, {staff +2} pool {amenities +2}
    5 Liked: Gorgeous room looking over the harbour. {comfort +3} Disliked: Parking is 30 a night but that's the city for you. {value -1, amenities 0}
    4 Liked: Good location and clean. {location +2, cleanliness +2} Disliked: The shower leaked over the floor. {comfort -2}
    3 Liked: Location {location +2} Disliked: Room was much smaller than it looks online and faced a wall. {comfort -2} Carpet needs a proper clean. {cleanliness -2} Breakfast not topped up after nine. {breakfast -2}
    1 Liked: Leaving {satisfaction -3} Disliked: Sheets had clearly been slept in, long black hairs on both pillows. {cleanliness -3} The man downstairs said we must have put them there ourselves. {staff -3} Door would not lock so we pushed the desk against it. {other -3} Should be shut down. {satisfaction -3}
    2 Liked: Near the station I suppose {location +1} Disliked: Whole corridor stinks of old smoke. {cleanliness -2} Radiator stone cold in February, {comfort -3} reported it three times and nobody came up. {staff -2} Not worth half of what we paid. {value -2}
    5 Liked: breakfast {breakfast +2}
    4 Liked: Comfortable bed, friendly reception {comfort +2, staff +2} Disliked: Wifi weak on the 5th floor. {amenities -2} Breakfast a little dear {value -1}
    5 Liked: The people! So warm and kind {staff +3} Disliked: Nothing {satisfaction +2}
    3 Liked: Handy for the arena. {location +2} Disliked: Doors slamming all night, {noise -2} mattress dips in the middle, {comfort -2} and one lift for nine floors. {amenities -2} It did the job, no more. {satisfaction 0}
    4 Liked: Breakfast was good. {breakfast +2} Disliked: pillows {comfort -1}
    5 Disliked: That we only had two nights {satisfaction +3}
    2 Disliked: We booked a sea view double and got twin beds above the bins. {check_in -3, comfort -2} Was told take it or leave it. {staff -3} Pool drained for our entire week with no warning. {amenities -3} Very disappointing anniversary. {satisfaction -2}
    5 Liked: Lage, {location +2} Frühstück, {breakfast +2} einfach alles {satisfaction +3}
    4 Liked: Bien situé, chambre propre. {location +2, cleanliness +2} Disliked: On entend un peu trop les voisins. {noise -2}
    1 Liked: Nada {satisfaction -3} Disliked: Cucarachas en el baño las dos noches. {cleanliness -3} El recepcionista se encogió de hombros {staff -3} y no quisieron devolvernos ni un euro. {value -3} No vayáis. {satisfaction -3}
    3 Liked: La posizione {location +2} Disliked: Camera datata e buia, doccia minuscola. {comfort -2} Colazione tutta confezionata. {breakfast -2} Quattro stelle sono troppe. {satisfaction -1}
    5 Liked: Spotless, {cleanliness +3} huge bed, {comfort +3} two mins to the metro {location +2} Disliked: Could do with a hook in the bathroom, that's me being picky {comfort -1}
    4 Liked: Modern rooms. {comfort +2} Easy walk to town. {location +2} Disliked: Queued 25 minutes to check in. {check_in -2}
    3 Liked: close to airport {location +1} Disliked: shuttle only comes once a hour and is not free as written. {amenities -2, value -1} aircon rattle all the night {noise -2} room is old {comfort -1}
    5 Liked: Rooftop {amenities +2} Disliked: n/a {}
    4 Liked: location {location +2} Disliked: small room {comfort -1}
    1 Disliked: Arrived at 11pm with two kids to be told they had sold our room. {check_in -3} No apology, no help finding another, he just went back to his phone. {staff -3} Card was still charged and five weeks on I have no refund. {value -3}
    2 Liked: The lobby looks nice. {amenities +1} Disliked: Everything past the lobby. {satisfaction -2} Black mould round the bath, sticky remote, {cleanliness -3} wallpaper hanging off. {comfort -2} The photos must be twenty years old. {other -2}
    5 Liked: Perfect {satisfaction +3}
    4 Liked: Nice pool area and helpful staff. {amenities +2, staff +2} Disliked: Dinner buffet gets repetitive. {breakfast -1} Drinks are expensive. {value -2}
    3 Liked: You can walk everywhere. {location +2} Disliked: Bar opposite plays music until 3 and the windows are single glazed. {noise -3} No kettle or fridge. {amenities -1} At this rate I expected more. {value -2}
    5 Liked: They let us in the room at 10am after a night flight, lifesavers {check_in +3, staff +2}
    5 Liked: Beautiful old building, {other +2} wonderful breakfast {breakfast +3} Disliked: No lift but we knew that {amenities -1}
    4 Liked: Quiet, tidy, reasonable price. {noise +2, cleanliness +2, value +1} Disliked: Bit far out from centre. {location -1}
    2 Liked: location only {location +1} Disliked: No hot water two mornings out of three. {comfort -3} Towels grey and smelled of sweat. {cleanliness -3} Lady at the desk rolls her eyes at every question. {staff -2}
    5 Liked: Tudo ótimo {satisfaction +3} Disliked: Estacionamento pago, mas nada de mais {value -1}
    4 Liked: Prima bedden, vriendelijk personeel {comfort +2, staff +2} Disliked: Ontbijt vond ik te duur {value -2}
    3 Liked: Central. {location +2} Receptionist was ok. {staff +1} Disliked: Basement room with no daylight which wasn't made clear. {comfort -2} Drain smell in the bathroom. {cleanliness -2}
    5 Liked: view {comfort +2} Disliked: minibar prices lol {value -1}
    4 Liked: All fine for a work trip. {satisfaction +1} Disliked: Gym is two treadmills in a cupboard. {amenities -2}
    1 Liked: Absolutely nothing. {satisfaction -3} Disliked: Woke up with bites in rows down my arm and found the bugs in the headboard. {cleanliness -3} Manager denied it while looking at my video. {staff -3} Had to bin a suitcase. {other -2} STAY AWAY {satisfaction -3}
    3 Disliked: Tired rooms, {comfort -2} slow wifi, {amenities -2} cold eggs. {breakfast -2}
    5 Liked: Great value, would book again {value +3, satisfaction +2}
    4 Liked: Size of the room, {comfort +2} tram stop outside {location +2} Disliked: Room not serviced on day two. {cleanliness -2} Coffee is poor. {breakfast -1}
    2 Liked: Bed was alright. {comfort +1} Disliked: Men hanging round the entrance dealing, I didn't dare go out after dark. {location -3} Nobody on the desk at night and the street door is left open. {staff -2, other -3} Shouting in the hall at 4am. {noise -3} Not for women on their own. {satisfaction -2}
    5 Liked: Cleanliness, {cleanliness +2} comfort, {comfort +2} service {staff +2}
    4 Disliked: Couldn't turn the heating down. {comfort -2} Otherwise good {satisfaction +2}
    3 Liked: Beach is across the road {location +2} Disliked: Towels on every sunbed by 7, {amenities -2} food lukewarm and the same each night, {breakfast -2} waiters look like they've had enough. {staff -1} Wouldn't rush back {satisfaction -1}
    5 Liked: Slept like a log, not a sound. {noise +3} Disliked: Lift a tad slow, no big deal {amenities -1}
    1 Disliked: Cash went from my bag while the room was being made up. {other -3} They refused to check the key log or call police and hinted I was lying. {staff -3} Worst experience in thirty years of travelling. {satisfaction -3}
    4 Liked: Decent hotel near the conference centre {satisfaction +1, location +2} Disliked: Car park tight and costs extra {amenities -1, value -1}
    5 Liked: Wszystko super, polecam {satisfaction +3}
    2 Liked: Die Nähe zum Bahnhof, mehr nicht. {location +1} Disliked: Haare in der Dusche, Flecken auf der Decke. {cleanliness -3} Bei geschlossenem Fenster 30 Grad, {comfort -2} bei offenem kein Auge zugetan. {noise -3} Beschwerde hat niemanden interessiert. {staff -2}
    3 Liked: Good spot for sightseeing. {location +2} Disliked: Room wasn't ready until nearly 5. {check_in -2} Double is two singles that slide apart. {comfort -2} They charge to hold luggage, really? {value -2}
    5 Liked: The spa is heaven {amenities +3} Disliked: Not cheap but you get what you pay for {value +1}
    4 Liked: Staff were pleasant. Room as described. {staff +2, comfort +1} Disliked: Some road noise early morning. {noise -1}
    5 Liked: Lovely stay thank you {satisfaction +3}
    2 Disliked: Advertised with air conditioning, it is a desk fan. {comfort -3} Advertised with parking, it is the street. {amenities -2} Breakfast included means a wrapped cake. {breakfast -2} Feel cheated. {satisfaction -3}
    4 Liked: good wifi, good shower {amenities +2, comfort +2} Disliked: few vegetarian option in morning {breakfast -1}
    5 My husband and I had four nights here for our thirtieth. {} From the moment the doorman took our cases we felt looked after. {staff +3} We were on the seventh floor with a big soft bed and a glimpse of the cathedral. {comfort +3} Breakfast has everything you could think of, {breakfast +3} though it does get a little busy about nine. {breakfast -1} Drinks are the usual hotel prices. {value 0} Already planning to return in spring. {satisfaction +3}
    4 Picked this after a lot of dithering as my sister wanted to be near the shops. {} It's one block from the main street so that was ideal. {location +2} The room was on the snug side for two with big cases {comfort -1} but kept very clean. {cleanliness +2} We did hear the bin lorry each morning. {noise -1} Front desk gave us maps and booked a cab. {staff +2} A good choice overall. {satisfaction +2}
    5 Just back from ten days and missing it already! {satisfaction +3} Transfer took about an hour. {} Three pools and we never struggled for a lounger. {amenities +3} The grill by the beach does the best prawns I've ever eaten. {breakfast +3} Our maid left towel animals for the kids every day, bless her. {staff +3} Wifi is patchy in the far blocks but who cares on holiday. {amenities -1} Bring mosquito spray. {} Just book it. {satisfaction +3}
    4 Stayed Tuesday to Friday for a trade show. {} Check in took two minutes. {check_in +2} Standard business room, proper desk, good mattress. {comfort +2} I'd have liked a socket by the bed. {comfort -1} Skipped breakfast as 28 seemed steep, {value -1} there's a bakery on the corner anyway. {location +1} Would use again. {satisfaction +2}
    3 I wanted to love this place given the reviews. {satisfaction -1} You certainly can't beat the position on the square. {location +3} However our room was rather dark and the furniture has seen better days. {comfort -2} The shower went hot and cold as it pleased. {comfort -2} We mentioned it and were told it's an old building. {staff -1} Breakfast was adequate. {breakfast +1} For the money I think we'd try elsewhere. {value -2, satisfaction -1}
    5 First time in the city and I was nervous travelling alone. {} Needn't have been, the street is well lit and lively {location +2} and the night porter always had a kind word. {staff +3} My single was tiny but cleverly laid out {comfort +1} and immaculate. {cleanliness +3} Free tea in the lounge all afternoon is a sweet touch. {amenities +2} A little gem. {satisfaction +3}
    5 Nous avons passé trois nuits ici pour l'anniversaire de ma femme. {} Accueil adorable, {staff +3} chambre lumineuse avec une literie de rêve. {comfort +3} Tout se fait à pied. {location +2} Le petit déj est un peu cher mais délicieux. {value -1, breakfast +3} On reviendra sans hésiter. {satisfaction +3}
    4 We drove down with two teenagers and the dog. {} The family suite gave everyone their own corner. {comfort +2} Grounds are lovely and well kept. {amenities +2} The indoor pool was a touch chilly {amenities -1} and we waited rather a long time for our mains on Saturday, {staff -1} although they were tasty when they came. {breakfast +2} Weather was awful, not the hotel's fault. {} Enjoyable weekend. {satisfaction +2}
    2 I don't usually write reviews but feel I should. {} We paid extra for a renovated room and were put in the old wing. {check_in -2, value -2} There were crumbs in the bed and a plaster stuck to the shower floor. {cleanliness -3} Drilling started above us at 7.30 daily. {noise -3} The duty manager promised to ring back and never did. {staff -2} The gardens are pretty, I'll give them that. {amenities +1} We left two days early. {satisfaction -3}
    5 This was our fifth visit and it never disappoints. {satisfaction +3} They remember our names and even which table we like. {staff +3} Rooms have been redone since last year and look very smart. {comfort +2} I do miss the old bathtubs. {comfort -1} Ferry is a five minute stroll. {location +2} See you next October! {satisfaction +3}
    4 Got a last minute deal so no complaints on price. {value +2} Don't be put off by the outside, {other -1} inside it's fresh and modern. {comfort +2} It's about 20 min by subway to the museums, which suited us. {location +1} Elevators can be slow at checkout time. {amenities -1} Waffles and fruit in the morning, nothing fancy but fine. {breakfast +1} Solid place. {satisfaction +2}
    5 Where do I begin. {} We landed at dawn expecting to wander about for hours and they had a key ready. {check_in +3} The villa was bigger than our flat! {comfort +3} All you hear at night is the waves. {noise +3} Massages were sublime, {amenities +3} a bit pricey but it was our honeymoon. {value -1} My wife is coeliac and the chef baked her bread every morning. {breakfast +3, staff +3} Best holiday of our lives. {satisfaction +3}
    4 Six of us girls came for a concert. {} Rooms were next to each other as requested. {check_in +2} Comfy beds and plenty of mirrors. {comfort +2} One of the hairdryers didn't work {amenities -1} but was swapped straight away. {staff +2} Walls are a bit thin, sorry to whoever was next door. {noise -1} Good base. {satisfaction +2}
    5 A colleague recommended it and she was right. {satisfaction +2} Tucked down a lane behind the market, {location +2} so surprisingly peaceful. {noise +2} Taxi had some trouble finding it. {location -1} The owner sat down with us and planned our three days. {staff +3} Homemade jams and cakes on the terrace each morning. {breakfast +3} You could eat off the floors. {cleanliness +3}
    4 Wir waren eine Woche mit den Enkeln dort. {} Die Anlage ist gepflegt und der Pool groß. {amenities +2} Essen abwechslungsreich, {breakfast +2} der Speisesaal allerdings etwas laut. {noise -1} Die Matratzen dürften weicher sein. {comfort -1} Personal immer freundlich. {staff +2} Insgesamt ein schöner Urlaub. {satisfaction +2}
    5 Used points for two nights before our cruise. {} Was upgraded to a corner king without asking. {check_in +3} Wow, the skyline from that window. {comfort +3} Evening snacks in the lounge were enough for dinner. {breakfast +2} Valet is $55, so be aware. {value -1} Free shuttle got us to the port on time. {amenities +2} Highly recommend. {satisfaction +3}
    3 Bit of a mixed week really. {satisfaction 0} The bay is stunning and you're right on it. {location +3} The hotel itself needs money spending, cracked tiles and a wardrobe door off its runner. {comfort -2} By Wednesday we were eating out because the buffet was so bland. {breakfast -2} Entertainment booms until midnight, hard with a toddler. {noise -2} Cleaners work hard. {staff +1} OK if you get it cheap. {satisfaction 0, value 0}
    4 We had one night here between trains. {} Literally across the road from the platforms {location +2} yet the glazing keeps it all out. {noise +2} Decor is a little nineties {comfort -1} but everything worked and it was clean. {comfort +1, cleanliness +2} They held our bags till the evening. {staff +2} Does what it says. {satisfaction +1}
    5 Took my mum for her 80th, she uses a wheelchair so I'd emailed ahead with a list. {} Every single thing had been seen to. {staff +3} Roomy walk in shower with a seat. {comfort +2} There was a cake waiting, she cried. {staff +3} Afternoon tea was scrumptious. {breakfast +3} If I had to find something, the corridor signs are confusing. {amenities -1} Thank you all so much. {satisfaction +3}
    1 We saved two years for this trip. {} On arrival they had no record of us and we sat on our cases for three hours. {check_in -3} The room we finally got reeked of sewage. {cleanliness -3} The chicken was pink and both children were sick for days. {breakfast -3} Guest relations would only fetch a doctor if we signed a waiver. {staff -3} Pool water was green. {amenities -3, cleanliness -3} I wouldn't go back if it were free. {satisfaction -3}
    4 Overall we were pleased. {satisfaction +2} It's up quite a hill, so not for bad knees, {location -1} but the reward is the view from the balcony. {comfort +2} Good spread in the morning, {breakfast +2} pity the juice is from a machine. {breakfast -1} Reception were efficient rather than warm. {staff +1} Fair price for August. {value +1}
    5 Fuimos en pareja el puente de mayo. {} El hotel está a un paso de todo {location +3} y aun así no se oye nada. {noise +2} Habitación amplia y limpísima. {comfort +2, cleanliness +3} La piscina es pequeñita, pero para refrescarse sobra. {amenities +1} Los chicos de recepción, un encanto. {staff +3} Repetiremos seguro. {satisfaction +3}
    5 I travel about 100 nights a year and am hard to impress. {} This place gets the basics exactly right. {satisfaction +3} Real blackout curtains, a thermostat that obeys, a powerful shower. {comfort +3} Gym has a squat rack. {amenities +2} Room service burger was merely okay. {breakfast +1} Bill was correct and I was out the door in a minute. {check_in +2}
    4 After reading some of the comments on here I was worried, {} but we had a nice time. {satisfaction +2} Yes it's dated in places. {comfort -1} Yes you have to book the a la carte early. {breakfast -1} But the bar staff are great fun {staff +2} and the slides kept the boys busy from morning to night. {amenities +2} For what we paid you can't grumble. {value +2}
    5 Came for the marathon. {} Start line is 600m away. {location +3} They opened the kitchen at 5 for runners with porridge and bananas, {breakfast +3, staff +2} and let me keep the room till 3 so I could shower. {check_in +3} Pillows a bit plump for my taste. {comfort -1} Booked for next year already. {satisfaction +3}
    4 Our tour company put us here for the last two nights. {} Grand lobby with chandeliers, {amenities +2} the bedrooms are plainer but perfectly comfortable. {comfort +1} Climbing into the tub to shower was awkward at our age. {comfort -1} The river walk is just behind. {location +2} It's a shame they still charge for internet. {value -1, amenities -1} We'd be happy to stay again. {satisfaction +2}
    5 Soggiorno di tre notti con amici. {} Ci hanno accolti con un sorriso e un prosecco. {staff +3} Camere curate e pulitissime. {comfort +2, cleanliness +3} Torte fatte in casa a colazione, buonissime. {breakfast +3} Unico piccolo neo il garage un po' stretto. {amenities -1} Consigliatissimo. {satisfaction +3}
    5 Honestly didn't expect much at this price {} and was blown away. {satisfaction +3, value +3} Funky room with a record player. {comfort +2} The neighborhood is full of little bars and galleries. {location +2} You get some street sound on Friday, earplugs are provided and we never needed them. {noise -1} Loved borrowing the bikes. {amenities +2} Telling all my friends. {satisfaction +3}
    5 Liked: Location location location {location +3}
    4 Liked: Big room, {comfort +2} free parking {amenities +2} Disliked: Breakfast area overcrowded, had to wait for table {breakfast -2}
    3 Liked: The area {location +2} Disliked: Bathroom door is frosted glass, no privacy at all. {comfort -2} Dust on every ledge. {cleanliness -2} Had to ask twice for towels. {staff -1}
    1 Liked: The taxi away from it {satisfaction -3} Disliked: Blood spots on the duvet and urine round the base of the toilet. {cleanliness -3} Smoke alarm taped over, fire exit chained. {other -3} When I asked for my money back the owner shouted in my face. {staff -3, value -2}
    5 Liked: Fab {satisfaction +3} Disliked: The weather {}
    2 Liked: Cheap {value +1} Disliked: And you find out why. {satisfaction -2} Springs poking through the mattress, {comfort -3} curtains stained, {cleanliness -2} could hear next door using the toilet. {noise -2} No one to be found after 8pm. {staff -2}
    5 Liked: Amazing team, delicious food {staff +3, breakfast +3} Disliked: Pool closes at 7, would've liked a later swim {amenities -1}
    4 Liked: Convenient and clean {location +2, cleanliness +2}
    4 Liked: The terrace. {amenities +2} Disliked: Bed too hard {comfort -2} and no tea in room {amenities -1}
    3 Liked: Metro nearby. {location +2} Disliked: Deposit of 200 not mentioned anywhere. {value -2} Check in slow with only one person working. {check_in -2} Room stuffy, window doesn't open. {comfort -2}
    5 Liked: Bed!!! {comfort +3}
    5 Liked: Excellent in every way. {satisfaction +3} Disliked: Can't think of anything {satisfaction +2}
    2 Liked: View was good {comfort +1} Disliked: Nobody told us there was a wedding. Floor was vibrating until 2. {noise -3} Restaurant shut to ordinary guests. {breakfast -2} Complained in the morning and got a smirk. {staff -3} 240 for no sleep. {value -3}
    4 Liked: Personal amable y buena ubicación {staff +2, location +2} Disliked: El wifi se cae a ratos {amenities -2}
    5 Liked: Tout ! {satisfaction +3} Disliked: RAS {}
    3 Liked: Ligging {location +2} Disliked: Erg gehorig, {noise -2} badkamer is verouderd en de kit is zwart. {comfort -2, cleanliness -2} Te duur voor wat je krijgt. {value -2}
    1 Disliked: Odada rutubet kokusundan durulmuyor, çarşaflar lekeliydi. {cleanliness -3} Resepsiyon çok kaba davrandı. {staff -3} Verdiğim paraya yazık, {value -3} kesinlikle tavsiye etmem. {satisfaction -3}
    5 Liked: Super friendly, super clean {staff +3, cleanliness +3} Disliked: Room compact but we were out all day {comfort -1}
    4 Liked: Nice decor, good breakfast selection {comfort +2, breakfast +2} Disliked: Housekeeping knocked at 8am despite the sign. {staff -2}
    3 Liked: it's right in the old town {location +2} Disliked: four flights with suitcases and no offer of help. {amenities -1, staff -2} water pressure a dribble. {comfort -2} church bells every quarter hour {noise -2}
    5 Liked: Kids club, {amenities +2} beach, {location +2} cocktails {breakfast +2}
    4 Liked: Price {value +2} Disliked: Area a bit rough {location -1}
    1 Liked: None {satisfaction -3} Disliked: A stranger was given a key to our room and walked in at midnight. {other -3, check_in -3} Front desk thought it was funny. {staff -3} Wrote to the general manager twice, silence. {staff -3} I have never felt so unsafe. {satisfaction -3}
    5 Liked: Really good hotel {satisfaction +2} Disliked: Breakfast is extra but worth it {breakfast +2, value +1}
    2 Liked: Short walk to the stadium {location +1} Disliked: Last guest's rubbish still in the bin and a sock under the bed. {cleanliness -3} TV dead, wifi dead. {amenities -2} Told maintenance don't work weekends. {staff -2} Never again {satisfaction -3}
    4 Liked: Quick check in. Room had what I needed. {check_in +2, comfort +1} Disliked: Fridge hums, I unplugged it. {noise -1} Lighting is dim. {comfort -1}
    3 Liked: Position is good, breakfast passable {location +2, breakfast +1} Disliked: Sofa bed for third adult is a joke, you feel every bar. {comfort -2} Only two towels for three. {amenities -1} Needs a refurb throughout. {comfort -2}
    5 Liked: Felt like home {satisfaction +3}
    5 Liked: Stunning suite and faultless service {comfort +3, staff +3} Disliked: Took us a while to work out the light switches haha {comfort -1}
    4 Disliked: Parking fee {value -1}
    2 Disliked: Key stopped working four times, down eleven floors every time. {amenities -2} Charged for minibar we never touched and treated like thieves when we queried it. {value -3, staff -3} Bath didn't drain so you stand in grey water. {comfort -2, cleanliness -2} Five star in name only. {satisfaction -2}
    4 Liked: Good facilities for children {amenities +2} Disliked: Long queues at the bar, need more people on. {staff -1} Beach is stony. {location -1}
    3 Liked: Close to the hospital which is why we chose it {location +1} Disliked: Very basic, thin duvet, flat pillows. {comfort -2} Musty. {cleanliness -2} Kitchen had closed by 8.30. {breakfast -1}
    5 Liked: Toppenläge och jättebra frukost {location +3, breakfast +3}
    4 Liked: Sauber, ruhig, gutes Bett. {cleanliness +2, noise +2, comfort +2} Disliked: Tiefgarage mit 28 Euro zu teuer. {value -2}
    5 Liked: The hosts {staff +3} Disliked: - {}
    1 Disliked: Pictures are of a different building. {other -3} We were walked ten minutes to an annex with no window and a bare bulb. {comfort -3, check_in -2} Mouse droppings in the drawer. {cleanliness -3} Demanded cash though I had prepaid. {value -3} It's a scam. {satisfaction -3}
    4 Liked: Well located, stylish. {location +2, comfort +2} Disliked: Nowhere to put clothes. {comfort -2}
    5 Liked: quiet and cosy {noise +2, comfort +2} Disliked: city tax paid separately, not a problem {value 0}
    3 Liked: Shops and restaurants on the doorstep. {location +2} Disliked: Asked for high floor away from lift, got first floor next to lift. {check_in -2} Ding ding all night. {noise -2} Staff not bad just indifferent. {staff -1}
    4 Liked: Breakfast, {breakfast +2} staff {staff +2} Disliked: Bathroom, {comfort -1} noise {noise -1}
    5 Liked: Exceeded expectations {satisfaction +3}
    2 Liked: One waitress was kind. {staff +1} Disliked: Flies all over the buffet and lipstick on the cups. {cleanliness -3, breakfast -2} All inclusive turns out to exclude nearly everything. {value -3} Half the loungers are broken. {amenities -2} We counted the days till our flight. {satisfaction -3}
    4 Liked: Good for one night before an early flight {satisfaction +1, location +1} Disliked: Restaurant overpriced for microwave food {value -2, breakfast -2}
    5 Liked: Could not fault the room, and the doorman is a legend {comfort +3, staff +3} Disliked: Short wait at check in as it was busy {check_in -1}
    3 Liked: ok {satisfaction +1} Disliked: smell of smoke in non smoking room, {cleanliness -2} internet come and go, {amenities -2} price too high for this standard {value -2}
    5 Liked: Walkable to all the sights. {location +3} Great coffee. {breakfast +2}
    1 Liked: Location, but nothing makes up for it {location +1, satisfaction -2} Disliked: Water came through the ceiling onto our bed, next to the light fitting. {comfort -3, other -3} They brought a bucket. A bucket. {staff -3} No other room and no discount. {value -3}
    4 Liked: Lovely gardens, polite staff. {amenities +2, staff +2} Disliked: Rooms starting to show their age. {comfort -1} Spa was fully booked. {amenities -1}
    5 Liked: Отличный отель, очень чисто {satisfaction +3, cleanliness +3} Disliked: Разве что лифт медленный {amenities -1}
    2 Liked: A localização, só. {location +1} Disliked: Quarto com cheiro de mofo e toalhas encardidas. {cleanliness -3} Chuveiro frio. {comfort -2} Pedimos pra trocar e fomos ignorados. {staff -3} Não volto. {satisfaction -2}
    4 Liked: Comfy enough and good value {comfort +1, value +2} Disliked: Self check in kiosk is fiddly {check_in -1}
    3 Liked: Views of the lake {comfort +2} and the town is close {location +2} Disliked: No AC and it was 29 in the room at midnight. {comfort -3} Forty minutes for two coffees. {staff -2} Sauna costs extra. {value -1}
    5 Liked: 10/10 {satisfaction +3}
    4 Liked: Very helpful concierge. {staff +2} Good sized bathroom. {comfort +2} Disliked: Building work next door. {noise -2}
    2 Disliked: Stood outside in the rain for an hour as the entry code never arrived {check_in -3} and nobody picks up the phone. {staff -3} Inside was freezing {comfort -2} and the floor turned my socks black. {cleanliness -3}
    5 We tacked three days on to the end of a work trip and I'm so glad we did. {satisfaction +2} The hotel is a converted bank and has kept all the marble. {other +2} Ceilings must be fifteen feet high and the bed was like a cloud. {comfort +3} Cocktails in the old vault are superb, {breakfast +3} if not for the faint of wallet. {value -1} Everyone we met seemed to love their job. {staff +3}
    4 It had been twenty years since we last visited the island. {} The resort is large and spread out, so expect some walking. {amenities 0} Our bungalow was spacious and cleaned daily. {comfort +2, cleanliness +2} The air conditioner was a bit of a rattler. {noise -1} Food was good on the whole, {breakfast +2} desserts looked better than they tasted. {breakfast -1} Seaweed on the beach some days, can't be helped. {location -1} A relaxing fortnight. {satisfaction +2}
    5 What a find! {satisfaction +3} Our flight was delayed and we rolled up at 1am, {} and the chap on nights made us toasted sandwiches. {staff +3} Room was warm and pretty with crisp sheets. {comfort +3} The lift only fits two, part of the charm. {amenities -1} Castle one way, market the other, both under ten minutes. {location +3}
    4 Booked for a theatre weekend. {} You could hardly be nearer, we were back in our room before the crowd had cleared. {location +3} Room was nicely done if a little warm. {comfort +1} We'd asked for twin beds and got a double, {check_in -1} sorted with an apology while we had a drink. {staff +2} Cooked breakfast was decent. {breakfast +1} Would consider it again. {satisfaction +1}
    5 Third stop on our road trip and the best by miles. {satisfaction +3} Easy free parking, {amenities +2} guest laundry which we badly needed. {amenities +2} Two queens and room to spare. {comfort +2} Hot tub was down one evening but fixed by morning. {amenities -1} The breakfast lady fussed over our kids like a grandma. {staff +3} All for under 120 bucks. {value +2}
    3 We stayed five nights in June. {} The good first: you are minutes from everything. {location +2} Unfortunately so is every stag party in Europe and they all pass under the window. {noise -2} The room was cleaned only once. {cleanliness -2} There was barely space to get round the bed. {comfort -2} Breakfast was the same ham and cheese daily. {breakfast -1} Not terrible, not great. {satisfaction 0}
    5 I rarely give full marks. {} But when my son left his bear behind they posted it to us with a note about his adventures. {staff +3} The stay itself was just as lovely. {satisfaction +3} Family room had bunks in their own nook. {comfort +3} Warm pool, never crowded. {amenities +2} Perhaps one more veg option on the children's menu. {breakfast -1}
    4 Hôtel choisi pour sa proximité avec la gare, {location +2} nous y sommes restés deux nuits. {} Chambre pas très grande mais bien pensée. {comfort +1} Ménage impeccable. {cleanliness +3} Dommage que le spa soit en supplément. {value -1} Personnel disponible. {staff +2} Bonne adresse dans l'ensemble. {satisfaction +2}
    5 Adults only and blissfully calm. {noise +3} We did nothing for seven days but read. {} The swim up room is worth every penny. {comfort +3, value +3} Of the four restaurants the Japanese was our favourite, {breakfast +3} the Italian was just ok. {breakfast 0} Waiters knew our order by day two. {staff +3} Came home new people. {satisfaction +3}
    4 My company uses this hotel so I've been a few times. {} It's consistent, which is what I want. {satisfaction +2} Fast internet and a reasonable gym. {amenities +2} Ask for the courtyard side as the front gets the trams. {noise -1} Carpets could do with replacing soon. {comfort -1} Not much around in the evening. {location -1} Reception always courteous. {staff +2}
    5 Surprised my girlfriend with a night here. {} I'd mentioned I was going to propose and they moved us to the top floor. {check_in +3, staff +3} Freestanding bath right by the window. {comfort +3} Dinner was outstanding. {breakfast +3} We had to wait ten minutes for the car next day, hardly matters. {amenities -1} She said yes! {} Unforgettable. {satisfaction +3}
    2 We have stayed with this chain many times and expected the usual standard. {} The line to check in was out the door. {check_in -2} First room had not been cleaned, wet towels on the floor. {cleanliness -3} The second had a broken AC. {comfort -2} Each time I had to go down in person since they don't answer calls. {staff -2} Then a $45 resort fee for a pool that was closed. {value -3, amenities -2} Location is the only reason for the second star. {location +1, satisfaction -2}
    4 A pleasant small hotel run by two brothers. {satisfaction +2} Both speak good English and are full of tips. {staff +2} Rooms are simple, don't expect luxury, {comfort 0} but very clean. {cleanliness +2} Shower cubicle is a squeeze if you're my size. {comfort -1} Bus to the centre stops at the corner. {location +1} Left us more to spend on dinners. {value +2}
    5 Eigentlich wollten wir nur eine Nacht bleiben, es wurden drei. {satisfaction +3} Herzlicher Empfang, {staff +3} Zimmer mit Seeblick und viel Platz. {comfort +3} Die Sauna ist klein, aber fein. {amenities +2} Frühstück lässt keine Wünsche offen. {breakfast +3} Parken kostet extra, geht aber in Ordnung. {value 0}
    5 Ignore the moaners, I don't know what some people want. {satisfaction +2} Place is gleaming, they're mopping day and night. {cleanliness +3} If you can't find something to eat here there's something wrong with you. {breakfast +3} Animation team were brilliant and not pushy. {staff +3} Beds are firm, you get used to it. {comfort -1} Take water shoes for the sea. {} Roll on next summer {satisfaction +3}
    4 We were here over New Year with another couple. {} Lovely fire going in the lounge. {amenities +2} Our room was a good size, {comfort +2} our friends' was noticeably smaller for the same rate. {comfort -1, value -1} Service at breakfast was a little scattered, {staff -1} but the omelettes were very good. {breakfast +2} Easy stroll to the fireworks. {location +2} All in all a good break. {satisfaction +2}
    5 After two weeks of hostels this was our treat. {} I nearly wept at the rain shower. {comfort +3} Robes, slippers, a proper coffee machine. {amenities +3} Nobody looked twice at our muddy backpacks. {staff +2} It's a fair way from the old quarter but cabs cost nothing. {location -1} Did not want to leave. {satisfaction +3}
    4 Arrived by train and walked, about fifteen minutes. {location 0} Too early for the room but they took the bags and texted when it was ready. {check_in +2} Contemporary, comfortable, slightly lacking in storage. {comfort +1} The roof pool is more of a plunge than the photos suggest. {amenities -1} Slept undisturbed. {noise +2} I would recommend it to friends. {satisfaction +2}
    5 Our daughter got married here in September and 60 of us stayed over. {} The coordinator was unflappable. {staff +3} Guests are still talking about the lamb. {breakfast +3} There was a small muddle with two of the bookings, fixed in minutes. {check_in -1, staff +2} Bedrooms were all beautiful. {comfort +3} We cannot thank them enough. {satisfaction +3}
    3 Perhaps we were unlucky. {} The setting on the cliffs is special. {location +3} But our superior room looked onto the delivery yard, {comfort -2} where crates were being thrown about from six. {noise -2} Dinner was slow and my fish overcooked. {staff -1, breakfast -2} The hot tub was roped off. {amenities -2} It's rather trading on its name. {satisfaction -1}
    5 Ficamos cinco dias com as crianças. {} Estrutura maravilhosa, piscinas aquecidas. {amenities +3} Café da manhã farto, com tapioca feita na hora. {breakfast +3} Equipe super atenciosa. {staff +3} As bebidas são um pouco caras, normal de resort. {value -1} Já queremos voltar! {satisfaction +3}
    4 Needed somewhere near the university for open day. {} This fit the bill. {satisfaction +1, location +2} Bright room with a decent bed. {comfort +2} Found a bit of dust behind the telly but I do go looking. {cleanliness -1} The pizza in the bar was better than expected. {breakfast +2} Paying for the car park by app was a faff. {amenities -1}
    5 We spent a week and could have stayed a month. {satisfaction +3} You step through a plain door off the alley into a courtyard of orange trees. {amenities +3} The chaos outside simply vanishes. {noise +3} Mint tea appears whenever you sit down. {staff +3} Bathroom lighting is more romantic than practical. {comfort -1} Do have the tagine one night. {breakfast +2}
    4 This is a huge hotel and there was a convention on. {} Given that, they moved the check-in line along pretty well. {check_in +1} 31st floor, nice view, comfortable king. {comfort +2} Elevators were a test of patience. {amenities -2} Nine dollars for water, come on. {value -1} Steps from the park and the subway. {location +3} I'd go back at the right rate. {satisfaction +1}
    5 Hello, we are family from abroad and sorry my english. {} This hotel is very very good. {satisfaction +3} Every day they clean perfect. {cleanliness +3} When my baby have fever the reception girl go herself to pharmacy. {staff +3} Room is little small for baby bed but is ok. {comfort -1} Tram is front of door. {location +2} Thank you from heart. {satisfaction +3}
    1 Please read this before you book. {} We were promised a ground floor room for my disabled father, in writing. {check_in 0} They gave it away and put him on the third with the lift out of order. {check_in -3, amenities -3} The supervisor said he could always go somewhere else. {staff -3} His bathroom was caked in grime. {cleanliness -3} They kept the full amount when we left. {value -3} Disgraceful. {satisfaction -3}
    4 Pasamos cuatro noches en septiembre. {} La playa está cruzando la calle. {location +2} Habitación correcta, con terraza. {comfort +1} El bufé bien, aunque algo repetitivo. {breakfast +1} Se echan en falta más hamacas. {amenities -1} Buen trato en general. {staff +2} Recomendable. {satisfaction +2}
    5 Ski week with the lads. {} Gondola is 80 metres from the boot room. {location +3} Cake laid out when you get off the hill and five courses at night. {breakfast +3} Rooms are old school pine, not stylish, but toasty. {comfort +1} Outdoor hot pool in the snow, unreal. {amenities +3} Only regret is not finding it years ago. {satisfaction +3}
    5 Liked: Superb {satisfaction +3} Disliked: Nil {satisfaction +2}
    4 Liked: Handy location, rooms recently done up. {location +2, comfort +2} Disliked: Connecting door let in a lot of sound. {noise -2}
    3 Liked: Only the location really {location +2, satisfaction -1} Disliked: Everything is chipped or scuffed. {comfort -2} Extractor fan full of fluff. {cleanliness -2} Bacon swimming in grease and they ran out of cups. {breakfast -2}
    1 Disliked: They cancelled on the morning of arrival claiming a leak, then relisted the room at triple because of the match. {check_in -3, value -3} Hung up on me twice. {staff -3} We slept in the car. {} Dishonest people. {satisfaction -3}
    5 Liked: Service is second to none {staff +3} Disliked: Expensive, but it was a special occasion {value -1}
    2 Liked: Free parking {amenities +1} Disliked: Wet dog smell hits you as you open the door. {cleanliness -3} Cigarette burns in the blanket. {cleanliness -2, comfort -2} People fighting in the lot and police came twice. {noise -3, location -2} I slept in my clothes. {satisfaction -2}
    5 Liked: comfort {comfort +2}
    4 Liked: Friendly welcome. Plenty of choice at breakfast. {staff +2, breakfast +2} Disliked: Our double was more like a large single. {comfort -2}
    4 Liked: Pool {amenities +2} Disliked: Distance from town, you need a taxi every time {location -2}
    3 Liked: Near the port {location +1} Disliked: Was made to feel a nuisance for arriving early. {staff -2, check_in -1} Shower curtain clings to you, {comfort -1} and it had mildew. {cleanliness -2} Mopeds all night. {noise -2}
    5 Liked: All of it, best hotel of our trip {satisfaction +3}
    5 Liked: Balcony, sunsets, {comfort +3} the barman {staff +2} Disliked: Steep walk back up but it burns off dinner {location -1}
    2 Liked: Honestly struggling. The soap? {satisfaction -2, amenities +1} Disliked: Toilet blocked from the first night and they handed me a plunger. {comfort -3, staff -3} Ants across the bedside table. {cleanliness -3} Paid for breakfast and there was only bread left. {breakfast -2}
    4 Liked: Clean, modern, does the job {cleanliness +2, comfort +1, satisfaction +1} Disliked: No phone in room so you have to go down for anything {amenities -1}
    5 Liked: Ubicación inmejorable {location +3} Disliked: Por decir algo, la almohada algo alta {comfort -1}
    4 Liked: Posizione comoda, staff gentile {location +2, staff +2} Disliked: Aria condizionata rumorosa {noise -2}
    3 Liked: L'emplacement {location +2} Disliked: Moquette tachée, {cleanliness -2} chambre minuscule et surchauffée. {comfort -2} 19 euros pour un croissant décongelé c'est abusé. {value -2, breakfast -2}
    1 Liked: Nic {satisfaction -3} Disliked: Brud, grzyb na ścianie, włosy w pościeli. {cleanliness -3} Pani w recepcji opryskliwa. {staff -3} Obiecanego parkingu nie było. {amenities -2} Omijać z daleka. {satisfaction -3}
    5 Liked: Warm cookie on arrival :) {check_in +2, breakfast +2} Disliked: no complaints {satisfaction +2}
    4 Liked: Good transport links. {location +2} Slept well. {noise +2} Disliked: Bar closed on Sunday. {amenities -1} Towels a bit thin and scratchy. {comfort -1}
    3 Liked: Five minutes to the cathedral {location +2} Disliked: The attic room is only suitable for people under five foot, I banged my head constantly. {comfort -2} Wifi doesn't reach up there. {amenities -2} Same price as the proper rooms. {value -2}
    5 Liked: Design, {comfort +2} atmosphere {other +2}
    1 Liked: Zero {satisfaction -3} Disliked: Car was broken into in their so called secure garage {amenities -3, other -3} and it turns out the cameras are dummies. {other -2} Manager's only concern was pointing at the disclaimer. {staff -3} Still billed me for the parking!! {value -3}
    4 Liked: It was nice {satisfaction +1} Disliked: Check out at 10 is early {check_in -1}
    5 Liked: Immaculate and so well thought out {cleanliness +3, comfort +3} Disliked: Heard a few sirens, it's a city {noise -1}
    2 Liked: Building is pretty from outside {other +1} Disliked: Ignored at the desk for ten minutes while two of them chatted. {staff -2} Room never cleaned in four days, we emptied our own bins. {cleanliness -3} Window wouldn't shut. {comfort -2} Daylight robbery at these prices. {value -3}
    5 Liked: Great for families {satisfaction +2} Disliked: Ice creams add up! {value -1}
    3 Disliked: Average. {satisfaction 0} Noisy pipes, {noise -2} lumpy pillows, {comfort -2} instant coffee at breakfast. {breakfast -1} Fine if you only need a bed.  {satisfaction +1}
    4 Liked: Spacious apartment style room with kitchenette {comfort +2, amenities +2} Disliked: Pans were not washed properly {cleanliness -2}
    5 Liked: Nothing was too much trouble {staff +3}
    4 Liked: views, food {comfort +2, breakfast +2} Disliked: lifts, wifi {amenities -2}
    2 Disliked: Sold as a spa break. Steam room broken, jacuzzi cold, {amenities -3} scum line all round the pool. {cleanliness -3} Our treatments had not been booked in despite the confirmation. {check_in -2} Offered a free coffee as compensation. {staff -2} Waste of a birthday. {satisfaction -3}
    3 Liked: Good area with lots of cafes. {location +2} Disliked: Corridor light shines through the glass above the door. {comfort -2} Cleaners shouting to each other from 7. {noise -2, staff -1} Safe was locked and never got sorted. {amenities -1, staff -1}
    5 Liked: Brilliant location, brilliant staff, brilliant price {location +3, staff +3, value +3} Disliked: Maybe add a full length mirror {comfort -1}
    5 Liked: Rundum zufrieden {satisfaction +3} Disliked: nix {satisfaction +2}
    4 Liked: Bra läge och sköna sängar {location +2, comfort +2} Disliked: Trångt och stökigt vid frukosten {breakfast -2}
    1 Disliked: Vieze kamer, beestjes in bed. {cleanliness -3} Personeel werd agressief toen we er iets van zeiden. {staff -3} Na een uur vertrokken en geen cent terug. {value -3} Nooit meer. {satisfaction -3}
    4 Liked: Reasonable for the area, and clean {value +1, cleanliness +2} Disliked: No window, though it did say so {comfort -1} Gets stuffy {comfort -1}
    5 Liked: The dog was made as welcome as we were {staff +3} Disliked: 15 pet fee, fair enough {value 0}
    3 Liked: Seafront {location +2} Disliked: Stuck in 1985. {comfort -2} Windows so salty and dirty you can't see the sea you paid for. {cleanliness -2} Evening meal like school dinners. {breakfast -2} Staff do try. {staff +1}
    2 Liked: Subway is close {location +1} Disliked: Shared bathroom was not mentioned when booking, {check_in -2, comfort -2} and it was revolting, wet floor and no paper. {cleanliness -3} Partition walls don't even reach the ceiling. {noise -3} Guy in charge is very aggressive. {staff -3}
    5 Liked: Very nice {satisfaction +2}
    4 Liked: The bed was really comfortable and the shower strong. {comfort +2} Disliked: Reception could smile more. {staff -1} Limited parking. {amenities -1}
    5 Liked: Free upgrade {check_in +3} and the eggs benedict {breakfast +3} Disliked: Gym is smallish, didn't use it anyway {amenities -1}
    1 Liked: Can't name one thing {satisfaction -3} Disliked: No heating, no hot water, in January, with a baby. {comfort -3} For three days we heard the engineer is on his way. {staff -3} Other guests told us it had been off for weeks, so they knew. {staff -3} Refund promised then denied by email. {value -3}
    4 Liked: Proximity to the exhibition halls {location +2} Disliked: Rates double during the fair {value -2}
    3 Liked: Location was convenient. {location +2} Disliked: Not as pictured. {other -2} Our room had a pillar in the middle and smelt damp. {comfort -2, cleanliness -2} Took them ages to find the reservation. {check_in -2}
    5 Liked: Peace and quiet {noise +3} Disliked: You need a car, which we had {location 0}
    4 Liked: Attractive hotel, staff on the whole helpful. {satisfaction +2, staff +1} Disliked: Waited 45 min for room service and it was cold. {staff -2, breakfast -2}
    2 Liked: Breakfast was edible {breakfast 0} Disliked: There is a nightclub IN the building. Nowhere does it say this. {noise -3} Vomit on the stairs was still there at lunchtime. {cleanliness -3} They hand you earplugs and shrug. {staff -2}
    5 Liked: top {satisfaction +3} Disliked: none {satisfaction +2}
    5 Liked: 駅から近くて、部屋もとても綺麗でした。 {location +2, cleanliness +3}
    3 Liked: Está céntrico {location +2} Disliked: Paredes de papel, se oye todo. {noise -2} El colchón pide un cambio a gritos. {comfort -2} Desayuno flojo para lo que cobran. {breakfast -2, value -1}
    4 Liked: Easy arrival, nice touches like free water {check_in +2, amenities +2} Disliked: Sink is tiny, water goes everywhere {comfort -1}
    5 Liked: Infinity pool is even better than the pics {amenities +3} Disliked: Wish we'd booked longer {satisfaction +3}
    2 Disliked: Overpriced, {value -2} dirty, {cleanliness -3} rude. {staff -3} Asked for a cot months ahead and there was none so our one year old slept between us. {amenities -2, check_in -2} Won't return. {satisfaction -2}
    5 Back in the city where we met, forty years on. {} We chose a river room and sat at the window for hours watching the boats. {comfort +3} The concierge got us tickets we'd been told were impossible. {staff +3} Breakfast is served under a glass dome with a pianist. {breakfast +3} My husband would like it noted that the tea could be stronger. {breakfast -1} An extravagance we don't regret for a second. {value +1, satisfaction +3}
    4 Spent three nights here in early March. {} The area is mostly offices so dead at weekends, {location -1} but that meant silent nights {noise +2} and a very good rate. {value +2} Room was large by local standards. {comfort +2} They forgot to replace the coffee pods one day. {amenities -1} No real complaints. {satisfaction +1}
    5 There were fourteen of us aged 3 to 81 and everybody was happy, which never happens. {satisfaction +3} Lazy river for the kids, shady garden for the grandparents. {amenities +3} The restaurant set a long table for us each night without being asked. {staff +3} Loads of fresh fish and fruit. {breakfast +3} Check in was slowish with so many passports. {check_in -1} Sand like flour. {location +3}
    4 Stopped over on a long layover. {} You walk to it from the terminal under cover. {location +3} Amazingly you don't hear the planes. {noise +3} The room is rather grey and soulless {comfort -1} but the bed was good. {comfort +2} A club sandwich cost about the same as my flight. {value -2} Served its purpose well. {satisfaction +2}
    5 OK so I'm fussy and I travel with my own wipes. {} Didn't need them, not a speck. {cleanliness +3} The room smelled of fresh linen and had a darling window seat. {comfort +3} Wine hour at five was a fun way to meet people. {amenities +2} Closet's small, pack light ladies. {comfort -1} Cable car stops right out front. {location +3} This is our spot from now on. {satisfaction +3}
    3 Stayed here as our usual was full. {} It's well placed for the shops and the station. {location +2} The public areas have been smartened up but they haven't got to the bedrooms yet. {amenities +1, comfort -2} Ours had a dripping tap and a very tired armchair. {comfort -2} I had to chase for an iron twice. {staff -1} Breakfast was a scrum. {breakfast -2} We'll go back to our usual. {satisfaction -1}
    5 We zijn hier een lang weekend geweest met vriendinnen. {} Hartelijk ontvangen, {staff +3} ruime kamers met heerlijke bedden. {comfort +3} Je loopt zo het centrum in. {location +2} De trap is wel steil, maar dat hoort bij zo'n pand. {amenities -1} Echt een aanrader! {satisfaction +3}
    4 We went half board for a week in May. {} Mostly older couples, which suited us. {} Meals were well cooked with a good salad bar. {breakfast +2} Water at dinner is charged for, which seems a little mean. {value -1} The pool is unheated and I only managed it once. {amenities -1} Maids were in every day and very thorough. {cleanliness +2} A nice hotel that we'd happily revisit. {satisfaction +2}
    5 I was in town for surgery and stayed nine nights recovering. {} Housekeeping worked around my naps {staff +3} and the kitchen sent up broth that wasn't on the menu. {breakfast +3, staff +3} The room was restful and I never heard another guest. {comfort +2, noise +3} TV channels are limited. {amenities -1} They made a hard week bearable and I am so grateful. {satisfaction +3}
    4 Cool place, young crowd. {satisfaction +2} Lobby doubles as a cowork space with quick wifi. {amenities +2} Rooms are pods basically, you know that going in. {comfort 0} Bed's massive though. {comfort +2} The see-through shower might be awkward with a friend. {comfort -1} Some thump from the roof bar until 12. {noise -1} Good bang for your buck. {value +2}
    5 We arrived hot and cross after a six hour drive {} and were handed cold towels and lemonade while they did the paperwork. {check_in +3} That set the tone. {staff +2} Our terrace looked over the vineyards. {comfort +3} Everything at dinner comes from their own garden. {breakfast +3} The last mile of road is bumpy, go slowly. {location -1} Paradise, frankly. {satisfaction +3}
    4 Good hotel with a couple of things to fix. {satisfaction +1} We were there for the Christmas markets, {} which are just round the corner. {location +3} Lovely thick duvets. {comfort +2} The bath was slow to empty {comfort -1} and we were charged for a breakfast we didn't have, refunded without fuss. {value -1, staff +1} Mulled wine in the foyer was a nice idea. {amenities +2}
    2 Such a letdown after the glowing write ups. {satisfaction -2} We were pounced on by timeshare sellers before we'd even got our key, and every day after. {staff -3} Room was damp to the point the sheets felt wet. {comfort -3} Mould on the ceiling vents set off my asthma. {cleanliness -3} You can't get a table at the restaurants unless you tip. {breakfast -2, staff -2} The beach is beautiful but they didn't build that. {location +1} Save your money. {value -2, satisfaction -2}
    5 Quick overnight for a gig, wasn't going to review but they deserve it. {satisfaction +2} Checked in on my phone and went straight up. {check_in +2} Brand new room, great shower. {comfort +3} Left my charger and they ran out to the car park after me. {staff +3} No fridge, didn't need one. {amenities 0} 69 quid! {value +3}
    4 Abbiamo trascorso qui una settimana a luglio. {} Spiaggia a due passi. {location +2} Si mangia bene e le porzioni sono abbondanti. {breakfast +2} Le camere avrebbero bisogno di una rinfrescata, {comfort -1} ma la pulizia è buona. {cleanliness +2} Parcheggio un po' lontano. {amenities -1} Nel complesso soddisfatti. {satisfaction +2}
    5 We hesitated because it's outside the centre. {} In fact the free boat across takes ten minutes and became the highlight of each day. {amenities +3, location +1} So nice to escape the crowds at night. {noise +2} Our junior suite was enormous. {comfort +3} The boat does fill up around six so come early. {amenities -1} Half the price of anything comparable on the other side. {value +3} Would not stay anywhere else. {satisfaction +3}
    4 My wife and I stayed for a long weekend on a package. {} The first room was next to the ice machine {noise -1} and they moved us cheerfully when asked. {staff +2} Second one was just fine. {comfort +1} Nice outdoor pool, in the shade after two unfortunately. {amenities +1} Plenty of places to eat within a few blocks. {location +2} I'd call it a good three and a half star. {satisfaction +1}
    5 This is old fashioned hotel keeping at its best. {satisfaction +3} Real keys, shoes polished overnight, beds turned down. {staff +3} Some might find the chintz dated, we adore it. {comfort +2} Floorboards creak a little. {noise -1} Kippers done properly. {breakfast +3} The park is directly opposite for a morning walk. {location +2} Please never change. {satisfaction +3}
    3 Came with a coach party for four nights. {} The hotel is right on the promenade which is its main selling point. {location +2} We waited over an hour in the lounge for keys. {check_in -2} My single was a box at the back with a very narrow bed. {comfort -2} Vegetables boiled to death. {breakfast -2} The lift broke on Tuesday and many of our group are elderly. {amenities -2} It was alright but I've had better. {satisfaction 0}
    5 Went for the diving, fell for the resort. {satisfaction +3} House reef is right off the jetty, saw turtles daily. {location +3} The dive centre's kit is new and the guides are careful. {amenities +3, staff +2} Huts are simple and swept twice a day. {comfort +1, cleanliness +2} Internet only in the bar, a blessing really. {amenities 0} Curry night!! {breakfast +3}
    4 We had a two bedroom unit for five nights in the school holidays. {} Having a washer and dryer was really handy. {amenities +2} Supermarket downstairs. {location +2} Couch is getting a bit saggy {comfort -1} and the balcony could have used a sweep. {cleanliness -1} Office was helpful with tour bookings. {staff +2} Pretty good all round. {satisfaction +2}
    5 Solo trip, four nights, no plan. {} The girls on the desk wrote me a list of where they actually eat and every one was a winner. {staff +3} Loved my little balcony over the rooftops. {comfort +3} Seagulls start early, nature's alarm clock. {noise -1} Custard tarts still warm at breakfast. {breakfast +3} I'd give six stars if I could. {satisfaction +3}
    1 I am still angry a month later. {satisfaction -3} The fire alarm went at 3am and no member of staff appeared, we found our own way down an unlit stair piled with mattresses. {staff -3, other -3} Nobody explained or apologised. {staff -2} The room was already bad, greasy headboard and a stranger's underwear behind the door. {cleanliness -3} At checkout they tried to add a smoking fine, we don't smoke. {check_in -3, value -3} I've reported them to the council. {satisfaction -3}
    4 Convenient, comfortable, a little impersonal. {location +2, comfort +2, staff -1} I was attending a course nearby for the week. {} The executive lounge is worth having for the evening canapes. {amenities +2, breakfast +2} I swam every morning and had the pool to myself. {amenities +2} The air con has two settings, arctic and off. {comfort -1} Would book again if work is paying. {satisfaction +1, value -1}
    5 Ailece bir hafta kaldık. {} Yemekler çok lezzetli ve çeşit bol. {breakfast +3} Odalar her gün tertemizdi. {cleanliness +3} Personel güler yüzlü. {staff +3} Deniz biraz taşlı ama iskele var, sorun olmadı. {location -1} Seneye yine buradayız. {satisfaction +3}
    5 Our kids bought us this as a retirement present. {} We're not really five star people and feared it'd be snooty. {} Not a bit, they were down to earth and lovely. {staff +3} I spent most of Saturday in the thermal pools. {amenities +3} Bed so wide I lost my husband. {comfort +3} Nearly fainted at the wine list, had the house red and it was grand. {value -1, breakfast +2} Felt like royalty. {satisfaction +3}
    4 Second time here. {} Prices have crept up since our last visit {value -1} and the buffet seems slightly smaller, {breakfast -1} but it's still one of the better options in town. {satisfaction +2} Rooms are well kept and the beds are good. {cleanliness +2, comfort +2} You can be at the falls in ten minutes on foot. {location +2}
    5 Cannot say enough about how they handled the storm. {staff +3} Flights were cancelled and we were stuck three extra nights. {} They extended us at the same rate, no questions. {check_in +3, value +2} The cooks kept turning out great meals on a generator. {breakfast +3} Pool was shut of course. {amenities 0} Even before all that we were having a wonderful time. {satisfaction +3}
    5 Liked: Wonderful from start to finish {satisfaction +3}
    4 Liked: Room was clean and a fair size {cleanliness +2, comfort +1} Disliked: Entrance hard to find. {location -1} Scrambled egg was powdered. {breakfast -2}
    3 Liked: Distance to beach {location +2} Disliked: Pay for safe, pay for aircon, pay for sunbed. {value -2} Beds like planks. {comfort -2} Cleaning is a quick mop and that's it. {cleanliness -1}
    5 Liked: location, staff, breakfast {location +2, staff +2, breakfast +2} Disliked: nothing really {satisfaction +2}
    1 Disliked: Night clerk was drunk and made comments about my daughter. {staff -3} Then knocked on our door at 1am for no reason. {staff -3, other -3} Chain on the door had been ripped off. {other -3} We left at dawn. Families please do not stay here. {satisfaction -3}
    2 Liked: Big room at least {comfort +1} Disliked: Big and filthy. Years of dirt along the skirting, brown marks on the chair. {cleanliness -3} Kettle had something growing in it. {cleanliness -3} Showed photos at checkout and she said ok bye. {staff -2}
    5 Liked: Lovely people, lovely place {staff +3, satisfaction +3} Disliked: Wifi dropped once or twice {amenities -1}
    4 Liked: Good soundproofing considering the main road {noise +2} Disliked: Duvet too heavy for summer. {comfort -1} Only one key card given {check_in -1}
    4 Liked: Staff {staff +2} Disliked: Dated {comfort -1}
    3 Liked: Opposite the bus terminal, useful for day trips. {location +2} Disliked: Hot water runs out after one shower. {comfort -2} Street feels dodgy after dark. {location -1} Cash only which they tell you at the end. {check_in -2}
    5 Liked: A real treat {satisfaction +3} Disliked: Cocktails 18 each, still had three {value -1}
    2 Disliked: Half the hotel is a building site. {amenities -2} Hammering from 8 till 6 directly behind our wall, {noise -3} plaster dust on our clothes. {cleanliness -2} Full price, no notice, {value -3} and reception acted surprised that we minded. {staff -2}
    5 Liked: Bathtub with a view {comfort +3}
    4 Liked: Gutes Frühstück, nettes Personal {breakfast +2, staff +2} Disliked: Bad in die Jahre gekommen, {comfort -1} WLAN langsam {amenities -2}
    5 Liked: Colazione fantastica {breakfast +3} Disliked: Niente {satisfaction +2}
    2 Liked: Proche du métro, c'est tout {location +1} Disliked: Draps douteux, odeur d'égout dans la salle de bain. {cleanliness -3} Veilleur de nuit odieux. {staff -3} La porte ferme à peine, on n'était pas rassurés. {other -2} À fuir. {satisfaction -3}
    3 Liked: Расположение {location +2} Disliked: Номер уставший, мебель старая. {comfort -2} Слышно каждое слово соседей. {noise -2} Завтрак скудный. {breakfast -2}
    5 Liked: Comfiest bed I've had in a hotel {comfort +3} Disliked: Car park is a short walk away, no bother {amenities -1}
    4 Liked: Pleasant stay, good restaurant {satisfaction +2, breakfast +2} Disliked: Pool full of swimming lessons on Saturday morning so couldn't use it {amenities -2}
    1 Liked: no {satisfaction -2} Disliked: very very dirty, cockroach on wall and in fridge. {cleanliness -3} i ask change room, they say pay more 40. {staff -3, value -2} the toilet not flush. {comfort -3} this is not hotel, is shame {satisfaction -3}
    3 Liked: Well connected {location +2} Disliked: School groups running up and down until 1am and nobody stopped them. {noise -2, staff -1} Room bare, like a hospital. {comfort -1} Queue for breakfast out into the lobby. {breakfast -2}
    5 Liked: As good as ever {satisfaction +3}
    5 Liked: Seamless check in, {check_in +3} gorgeous toiletries {amenities +2} Disliked: Would love oat milk in the room {amenities -1}
    4 Liked: Value for money {value +2} Disliked: Thin walls {noise -2}
    2 Liked: Decent shower {comfort +1} Disliked: They took payment twice and left me with nothing in my account abroad. {value -3, check_in -3} Each shift told me to ask the next shift. {staff -3} Spent my whole weekend on the phone to the bank. {satisfaction -2}
    4 Liked: Character of the building and the courtyard {other +2, amenities +2} Disliked: Room dark. {comfort -1} Shower over bath with a low ceiling {comfort -1}
    3 Liked: Couldn't be closer to the slopes {location +3} Disliked: That's what you pay for, since the rooms are hostel standard. {comfort -2, value -2} Drying room didn't dry anything. {amenities -2} Small portions at dinner. {breakfast -1}
    5 Liked: So clean! {cleanliness +3} Disliked: . {}
    5 Liked: They decorated the room for my birthday {staff +3} Disliked: Bit of a hike from the lift to our door, got my steps in {amenities -1}
    1 Disliked: Hotel was CLOSED. Lights off, padlock on the gate. {check_in -3} No message and the number rings out. {staff -3} Had to find somewhere else at midnight for double, and then got marked as a no show. {value -3, check_in -3}
    4 Liked: Generally good, no issues with the room {satisfaction +1, comfort +1} Disliked: Smokers right outside the entrance {other -1}
    2 Liked: Pool looked nice from a distance {amenities +1} Disliked: Broken tiles in it, my son cut his foot open {amenities -3} and they didn't have so much as a plaster or any interest. {staff -3} Tables left uncleared with birds on them. {cleanliness -2} Food was grim. {breakfast -3}
    5 Liked: Ideal {satisfaction +3}
    4 Liked: Quarto confortável, boa localização {comfort +2, location +2} Disliked: Check-in demorado {check_in -2}
    5 Liked: El trato del personal, de diez {staff +3}
    3 Liked: Zentral gelegen {location +2} Disliked: Straßenbahn fährt gefühlt durchs Zimmer. {noise -2} Teppich fleckig, {cleanliness -2} keine Klimaanlage. {comfort -2} Für den Preis zu wenig. {value -2}
    4 Liked: Nice rooftop bar and comfortable rooms. {amenities +2, comfort +2} Disliked: Guests don't get priority for tables up there. {amenities -1} Service charge added to everything. {value -2}
    5 Liked: Better than places twice the price {value +3} Disliked: Simple breakfast but plenty for us {breakfast +1}
    3 Liked: Staff were nice enough and it's central {staff +1, location +2} Disliked: Cooking smells come through the vent. {cleanliness -2} Sheet too small for the bed, kept coming off. {comfort -2} TV had no signal. {amenities -2}
    2 Disliked: Not a 4 star, barely a 2. {satisfaction -2} Threadbare towels, cracked basin, lamp with bare wires. {comfort -3} Pubic hair in the tub. {cleanliness -3} Manager is always conveniently in a meeting. {staff -2}
    5 Liked: Loved it {satisfaction +3} Disliked: Going home {satisfaction +2}
    4 Liked: EV chargers, easy off the motorway {amenities +2, location +2} Disliked: Menu is limited {breakfast -1}
    4 Liked: Beach and grounds are beautiful {location +3, amenities +3} Disliked: Service is slow, {staff -2} and our bathroom needed regrouting {comfort -1}
    1 Liked: Checking out was quick {check_in +1, satisfaction -2} Disliked: Came back to find our things in bin bags in the hall as they'd got the dates wrong. {check_in -3, staff -3} My tablet was cracked and a jacket missing. {other -3} Not one person said sorry. {staff -3} Appalling {satisfaction -3}
    5 Liked: Facilities {amenities +2} Disliked: All good {satisfaction +2}
    3 Liked: Walking distance to the office {location +2} Disliked: Desk too small to work at, chair broken. {comfort -2} Internet useless for calls. {amenities -2} Invoice wrong again. {check_in -2}
    5 Liked: Charming, quiet, and the breakfast basket is adorable {satisfaction +3, noise +2, breakfast +3} Disliked: Cobbles with a wheelie case, but that's the old town {location -1}
    2 Liked: It's in the centre, that's where it ends {location +1} Disliked: Generator outside the window droning 24 hours. {noise -3} Pillows yellow under the cases. {cleanliness -3} Asked to move and was told full, while they sold rooms online. {staff -3}
    4 Liked: Everything was ok {satisfaction +1} Disliked: Could use more sockets {comfort -1}
    5 Liked: Skvělá poloha, milý personál {location +3, staff +2} Disliked: Nic {satisfaction +2}
    4 Liked: Literie confortable, accueil sympa {comfort +2, staff +2} Disliked: Pas de parking, galère pour se garer {amenities -2}
    5 Liked: Generous buffet and a proper gym {breakfast +3, amenities +2} Disliked: Our view was of an office block but we booked the cheapest room {comfort 0}
    3 Disliked: Used to be better. {satisfaction -1} They've cut daily cleaning, {cleanliness -1} closed the lounge {amenities -2} and put the prices up. {value -2} Still a good location. {location +2}
    4 Liked: Warm room, good water pressure, near pubs {comfort +2, location +2} Disliked: Barrels delivered at 6am {noise -2}
    1 Disliked: Dirty dirty dirty. {cleanliness -3} Used razor in the shower, crusty bedspread, smell that stayed in our clothes. {cleanliness -3} Lasted ten minutes. {satisfaction -3} Woman at the window said no refunds and pulled the blind down. {staff -3, value -3}
    5 Liked: Hospitality {staff +3}
    4 Liked: Cosy and well run {comfort +2, satisfaction +2} Disliked: Breakfast doesn't start until 8, too late for our tour {breakfast -1}
    5 We'd been on the go for three weeks and this was the last hotel of the tour. {} They saved the best for last. {satisfaction +3} Open the curtains and there's the mountain, right there. {comfort +3} Heated bathroom floor, bliss. {comfort +3} The dining room was a bit stretched when two buses came in at once {staff -1} but the venison was worth waiting for. {breakfast +3} Walking trails leave from the back door. {location +3}
    4 Chose it for the price and the reviews and both were about right. {value +2, satisfaction +1} It's in a residential bit, four stops from the centre. {location 0} We liked having a local bakery and no tourists. {location +2} Room plain and spotless. {comfort 0, cleanliness +3} One pillow each is a bit stingy. {comfort -1} Reception shuts at ten so tell them if you're late. {check_in -1}
    5 Took my nine year old for her first trip to the capital. {} She got her own little check in card and a tiny robe. {check_in +3, amenities +2} We could walk to the dinosaurs in five minutes. {location +3} Pancake machine was a huge hit. {breakfast +3} You can faintly feel the underground rumble, she thought that was great. {noise -1} Slept beautifully in a very comfy bed. {comfort +3} A weekend we'll both remember. {satisfaction +3}
    4 Four guys, three rounds of golf, two nights. {} Course was in good nick. {amenities +2} Twin rooms are a decent size with proper beds. {comfort +2} Steak on the first night was excellent, the carvery on the second less so. {breakfast +1} Bar shut earlier than we'd have liked. {amenities -1} As a package it's hard to beat on price. {value +2}
    5 I have a severe nut allergy and holidays are usually stressful. {} Here the head chef walked me round the buffet on day one. {staff +3} I ate like a queen all week. {breakfast +3} Room was airy and modern {comfort +2} and the beach is raked every morning. {cleanliness +2} Evening shows are a bit cheesy, we just sat in the other bar. {amenities -1} First time I've truly relaxed in years. {satisfaction +3}
    3 Hmm. {} It photographs very well and the neighbourhood is great. {location +2} Living in it is another matter, no wardrobe, no chair, and too dark to do makeup. {comfort -2} The staff seem hired for their looks and were hard to flag down. {staff -2} Bass from the lobby DJ carried up to the third floor. {noise -2} For 350 a night I want more substance. {value -2}
    5 Byliśmy z dziećmi na feriach. {} Pokój duży i czyściutki. {comfort +2, cleanliness +3} Jedzenie pyszne, każdy coś znajdzie. {breakfast +3} Basen i sala zabaw na plus. {amenities +2} Parking płatny, ale to drobiazg. {value -1} Na pewno wrócimy. {satisfaction +3}
    4 We stayed at both ends of our safari. {} Their driver was waiting at the airport both times. {amenities +2} It's a green oasis in a hectic city. {amenities +2, noise +2} The first room was newer than the second, which had a slightly musty wardrobe. {comfort +1, cleanliness -1} Buffet had good local dishes. {breakfast +2} Things happen slowly but always with a smile. {staff +1} Recommended for a stopover. {satisfaction +2}
    5 Only eight rooms so it feels like staying with stylish friends. {satisfaction +3} Honesty bar, shelves of books, a cat. {amenities +2} We had the one at the top with the beams. {comfort +2} It's 54 steps, I counted, but they carry your bags. {amenities -1, staff +2} Eggs any way you like until eleven. {breakfast +3} I almost don't want to tell anyone about it. {satisfaction +3}
    4 In town for a ball game with my dad. {} Three blocks to the park, so we left the truck in the garage. {location +3} That'll run you forty a night by the way. {value -1} Room was updated and the AC worked great. {comfort +2} Some hallway noise after the game as you'd expect. {noise -1} Gal at the desk gave us an extra hour Sunday. {check_in +2, staff +2} We'd stay again. {satisfaction +2}
    5 Let me start with the only negative, {} the coffee in the room is instant. {amenities -1} That's it, that's the list. {satisfaction +2} The suite was beautiful and kept spotless. {comfort +3, cleanliness +3} Pool attendants come round with frozen grapes and polish your sunglasses. {staff +3} The train is linked by a footbridge so you skip the traffic. {location +3} At home this would cost four times as much. {value +3}
    2 Nous avions réservé une suite pour nos dix ans de mariage. {} On nous a donné une chambre standard sans un mot d'excuse. {check_in -3, staff -2} Poussière partout, cheveux dans la baignoire. {cleanliness -3} Le spa vanté sur le site était fermé. {amenities -3} Seule la vue sauve un peu le séjour. {comfort +1} Toujours aucun remboursement de la différence. {value -3}
    4 Had a good week here in the October half term. {satisfaction +2} Flight got in late and they'd left cold plates in the room, appreciated. {staff +2} Splash park is ideal for under eights. {amenities +2} Sofa beds for the children were on the thin side. {comfort -1} Snack bar is chips with everything. {breakfast -1} Nice flat walk along the front to the marina. {location +2} We'd come again but maybe pay for the bigger room. {satisfaction +1}
    5 I've been coming on business for six years and finally brought my wife. {} Now she understands why I never complain about the trips. {satisfaction +3} The same doorman, the same warm hello. {staff +3} Noodle station in the morning is a must. {breakfast +3} Rooms are due a refresh maybe {comfort -1} but maintained impeccably. {cleanliness +3} My home from home. {satisfaction +3}
    4 The hotel is made of three old houses knocked together so it's a bit of a maze. {amenities 0} We had a canal view which I'd say is worth the supplement. {comfort +2, value +1} Bathroom was compact. {comfort -1} A few mosquitoes got in. {other -1} The gentleman on reception was most obliging about restaurants. {staff +2} Away from the worst of the crowds yet close to it all. {location +3} A very decent choice. {satisfaction +2}
    5 Wow wow wow. {satisfaction +3} Me and my best mate came for our 40ths. {} Greeted with fizz and in the room within five minutes. {check_in +3} We lived on the day beds by the quiet pool. {amenities +3} Proper branded drinks and the tacos are to die for. {breakfast +3} Got a bit lost the first couple of days, it's massive. {amenities -1} Not one grumpy face among the staff. {staff +3} Take me back!! {satisfaction +3}
    4 Stayed two nights while visiting our son at college. {} The property is older but they keep it up. {comfort +1, cleanliness +1} Having a separate sitting area was nice. {comfort +2} The complimentary breakfast is the usual, gets picked over by 9. {breakfast -1} A youth hockey team was staying and management kept them in line. {staff +2, noise +1} Probably the best option near campus. {satisfaction +2, location +1}
    5 Llegamos sin muchas expectativas, solo para una noche de paso. {} Nos subieron de categoría sin pedirlo. {check_in +3} Cama enorme y una ducha espectacular. {comfort +3} Cenamos allí mismo y todo riquísimo. {breakfast +3} La rampa del garaje tiene su gracia, eso sí. {amenities -1} Un acierto total. {satisfaction +3}
    3 Three nights for a city break with my partner. {} Location gets full marks, the main square is at the end of the road. {location +3} The rest was so-so. {satisfaction 0} Our window opened on to an inner shaft full of pigeons. {comfort -2} Glasses weren't changed and the floor was gritty. {cleanliness -2} Reception barely looked up when we came and went. {staff -1} Get breakfast outside, it's better and cheaper. {breakfast -1, value -1}
    5 We came for the northern lights and got them two nights out of three. {} The desk rings your room when they appear, {staff +3} and there are blankets and hot chocolate by the door. {amenities +3} Cabin was snug and wonderfully warm. {comfort +3} Total silence. {noise +3} Dinner is costly like everything in this country, but beautifully done. {value -1, breakfast +3} Once in a lifetime. {satisfaction +3}
    4 Newly opened when we stayed so a few teething problems. {satisfaction 0} The tablet that runs the blinds had a mind of its own {amenities -1} and the waiters were keen but still learning. {staff +1} Everything's pristine, naturally. {cleanliness +3} Excellent mattress. {comfort +3} The docks area is still up and coming. {location -1} Give it six months and it'll be a five. {satisfaction +2}
    5 My sister and I stay somewhere different each year, {} and agreed on the train home that this was the winner. {satisfaction +3} Two proper double beds, hooray. {comfort +3} Department stores on the doorstep, so we could drop our bags between rounds. {location +3} The young man in the bar invented a drink for us. {staff +3} Hairdryer is a bit feeble, bring your own. {amenities -1}
    4 Für eine Städtereise gut geeignet. {satisfaction +2} Wir hatten drei Nächte gebucht. {} Die U-Bahn ist direkt um die Ecke. {location +2} Zimmer modern, wenn auch etwas eng. {comfort +1} Morgens hört man die Putzwagen im Flur. {noise -1} Einchecken ging flott. {check_in +2} Preis-Leistung passt. {value +2}
    1 Booked a week, managed two nights. {satisfaction -3} The website shows a private beach, in reality it's across a dual carriageway beside an outflow pipe. {location -3} Our balcony rail was so loose I wouldn't let the kids out. {other -3} Bathroom crawling with little flies. {cleanliness -3} Yesterday's lunch came back as tonight's stew. {breakfast -3} When we said we were leaving they held our passports until we paid for all seven nights. {staff -3, value -3, check_in -3}
    5 Cycled in soaking wet on day four of our tour. {} Without blinking they locked the bikes away and took our kit to dry. {staff +3, amenities +2} Deep bath and endless hot water. {comfort +3} Huge portions at supper. {breakfast +2} The church clock chimes through the night but we were too tired to care. {noise -1} Very fair bill. {value +2} Couldn't ask for more. {satisfaction +3}
    4 We went back and forth between this and the place next door. {} Think we chose right, as ours had the better pool. {amenities +2, satisfaction +1} Partial ocean view means lean over and look left. {comfort -1} Room itself was fresh and roomy. {comfort +2} Not a fan of resort fees {value -1} though it did cover beach chairs. {amenities +1} Valet guys were quick and friendly. {staff +2}
    5 Simply a well run hotel. {satisfaction +3} I emailed three times beforehand with silly questions and had an answer within the hour. {staff +3} The room was ready at noon. {check_in +2} It wasn't large, none are here, {comfort -1} but it had all we needed down to an umbrella. {amenities +2} Two metro lines within 200 metres. {location +3} No hesitation in recommending. {satisfaction +3}
    4 A relaxing few days by the lake. {satisfaction +2} We took the ferry everywhere, the landing is close by. {location +2} Breakfast on the veranda was a pleasure, {breakfast +2} wasps notwithstanding. {other -1} Our bed was really two pushed together {comfort -1} and a kettle would have been welcome. {amenities -1} The family who own it are always about and keep standards up. {staff +2}
    5 Liked: Outstanding {satisfaction +3}
    1 Liked: There is nothing to like {satisfaction -3} Disliked: A rat ran across the breakfast room and the waiter carried on as normal. {cleanliness -3, staff -2} Our ceiling was furry with mould. {cleanliness -3} Sockets hanging out of the wall. {other -3} How is this place licensed {satisfaction -3}
    3 Liked: Nice street, near the park {location +2} Disliked: Deluxe room is anything but. {comfort -2} Blind broken so awake at five. {comfort -2} Told them, still broken when we left. {staff -2}
    4 Liked: Efficient staff, good linen {staff +2, comfort +2} Disliked: Lobby always crowded with tour groups {amenities -1}
    2 Liked: Close to the venue {location +1} Disliked: Booked non smoking and it was like sleeping in an ashtray, {cleanliness -3} their solution was a can of air freshener. {staff -2} Bed had a plastic cover that made you sweat. {comfort -2} Deposit still not returned. {value -2}
    5 Liked: Beautiful room, even better breakfast {comfort +3, breakfast +3} Disliked: Shower takes a minute to warm up, nothing major {comfort -1}
    3 Liked: location, price {location +2, value +1} Disliked: noise, {noise -2} smell, {cleanliness -2} bed, {comfort -2} no lift {amenities -1}
    1 Disliked: Told my guide dog wasn't allowed, and argued with me in front of a full lobby. {staff -3} After an hour they put me in a room by the boiler and added a cleaning fee. {check_in -3, comfort -2, value -3} Humiliating. {satisfaction -3}
    4 Liked: Good base for exploring {location +2, satisfaction +1} Disliked: Fridge didn't get cold {amenities -1} and there was a stain on the throw {cleanliness -1}
    5 Liked: The garden {amenities +2} Disliked: Not a thing {satisfaction +3}
    2 Disliked: Two hours to check in with one trainee on her own. {check_in -3} Bed unmade when we got upstairs. {cleanliness -3} Restaurant had run out of most things by seven. {breakfast -2} Nobody seems to be in charge. {staff -2} Shambles. {satisfaction -2}
    3 Liked: Surroundings are lovely {location +2} Disliked: Hotel feels neglected, weeds on the tennis court and half the gym out of order. {amenities -2} Room cold. {comfort -2} Steep for what it is. {value -2}
    5 Liked: Heerlijk hotel, niks op aan te merken {satisfaction +3}
    1 Liked: Nulla {satisfaction -3} Disliked: Lenzuola macchiate, bagno lurido. {cleanliness -3} Il titolare ci ha risposto malissimo. {staff -3} Le foto non c'entrano niente con la realtà. {other -3} Soldi buttati. {value -3}
    2 Liked: La zona y poco más {location +1} Disliked: El aire no funcionó en tres días a 38 grados. {comfort -3} Siempre decían que ya subía el técnico. {staff -3} Toallas con manchas. {cleanliness -2} Carísimo para lo que es. {value -2}
    4 Liked: Konum iyi, oda temizdi {location +2, cleanliness +2} Disliked: Kahvaltı çeşidi az {breakfast -1}
    5 Liked: Felt safe, spotless, staff so sweet {other +2, cleanliness +3, staff +3} Disliked: Laundry is pricey, there's one round the corner though {value -1}
    3 Liked: Easy to get to {location +1} Disliked: Freight trains. {noise -2} Also the room was boiling and the window only opens an inch. {comfort -2} Toast and cereal is not a full breakfast. {breakfast -2}
    2 Liked: The photos were nice {other -1} Disliked: Reality is a damp cellar with bars on the window. {comfort -3} Silverfish everywhere when you put the light on. {cleanliness -3} Owner blamed us for not ventilating. {staff -2}
    4 Liked: Tasty breakfast, fast wifi {breakfast +2, amenities +2} Disliked: Asked for a bath, got a shower {check_in -1}
    5 Liked: Can't fault it {satisfaction +3}
    1 Liked: The cafe next door, not theirs {satisfaction -2} Disliked: Accused us of stealing a towel and went through our cases in reception. {staff -3} Found nothing, no apology. {staff -3} As if anyone would want their stinking grey towels. {cleanliness -3} Never ever again. {satisfaction -3}
    3 Liked: Good position on the marina. {location +2} Disliked: Standard of cleaning slipped, sand on the floor from previous people. {cleanliness -2} Pool is tiny for the number of rooms. {amenities -2} Drinks watered down. {breakfast -2}
    5 Liked: Space, light, silence {comfort +3, noise +3} Disliked: A little out of the way, which we wanted {location 0}
    4 Liked: As expected from this chain {satisfaction +1} Disliked: Mattress too soft for my back. {comfort -2}
    2 Liked: Porter was polite {staff +1} Disliked: 400 a night {value -2} for a frayed carpet and a toilet that ran all night. {comfort -2, noise -2} Someone's pills on the floor where my toddler was crawling. {cleanliness -3} Management response was a form letter. {staff -2} Expected far better. {satisfaction -2}
    3 Liked: Near everything {location +2} Disliked: No actual reception, it's all codes and messages and ours didn't work at first. {check_in -2} Nowhere to leave bags. {amenities -2} Room is cheaply fitted. {comfort -1}
    5 Liked: Rooms {comfort +2} Disliked: Honestly no dislikes {satisfaction +2}
    1 Disliked: Whole family got food poisoning along with half the hotel. {breakfast -3} They kept saying it was the sun. {staff -3} Couldn't get clean sheets for two days even then. {cleanliness -3, staff -3} Three thousand pounds to lie in a bathroom. {value -3} Holiday from hell {satisfaction -3}
    4 Liked: Lovely view from the top floor. Helpful lady at check in. {comfort +2, staff +2} Disliked: Hallways smell a bit {cleanliness -1}
    2 Disliked: Could not sleep at all, you hear every cough, and the lift motor is behind the headboard. {noise -3} Duvet had a stain I don't want to think about. {cleanliness -3} Checked out after one night of three and lost the rest. {value -2, satisfaction -2}
    5 Liked: Alt var perfekt {satisfaction +3}
    3 Liked: Perto da praia {location +2} Disliked: Precisa de reforma urgente. {comfort -2} Ar condicionado barulhento, {noise -2} café da manhã sem reposição. {breakfast -2}
    1 Liked: Gar nichts {satisfaction -3} Disliked: Trotz Bestätigung kein Zimmer für uns. {check_in -3} Die Ersatzunterkunft war völlig verdreckt. {cleanliness -3} Der Chef wurde laut und beleidigend. {staff -3} Eine Frechheit. {satisfaction -3}
    5 Liked: Incredible sunrise from bed {comfort +3} Disliked: Transfers cost a lot, but we'd pay it again {value -1, satisfaction +2}
    4 Liked: Simple, neat, near the ferry {comfort +1, cleanliness +2, location +2} Disliked: No hairdryer {amenities -1}
    3 Liked: The location is the best thing about it {location +2} Disliked: Four of us in a room meant for two. {comfort -2} Bathroom floods. {comfort -2} One receptionist lovely, the other really snappy. {staff -1}
    2 Liked: Bar was ok {amenities +1} Disliked: Listed as accessible but there are six steps at the door and no ramp. {amenities -3} My husband had to be carried in by strangers while staff watched. {staff -3} Chair wouldn't fit in the bathroom. {comfort -3}
    5 Liked: Great stay {satisfaction +2} Disliked: Parking {amenities -1}
    1 Disliked: Quoted 90, charged 170 with fees nobody could explain. {value -3} Clerk threatened to call security when I asked for a receipt. {staff -3} Room had a boarded window and a carpet that squelched. {comfort -3, cleanliness -3} Crooks. {satisfaction -3}
    4 Liked: Spa and dinner both good {amenities +2, breakfast +2} Disliked: Couldn't get in the room until 4 {check_in -1} and robes are extra {value -1}
    3 Liked: Ten min from the airport {location +1} Disliked: Nothing around and the restaurant knows it, {location -1, value -2} pasta was awful. {breakfast -2} Wake up call never came. {staff -2}
    5 Liked: Attention to detail {satisfaction +3, staff +2}
    2 Liked: Not much {satisfaction -2} Disliked: Maid walked in twice without knocking, once while I was dressing. {staff -3} Yet somehow the room never got cleaned. {cleanliness -2} Shower either scalds or freezes. {comfort -2} Wifi nonexistent {amenities -2}
    4 Liked: Bright room, nice neighbourhood {comfort +2, location +2} Disliked: Heard the people upstairs walking about {noise -1}
    5 Liked: Perfect for what we needed {satisfaction +3} Disliked: No restaurant, but dozens outside {amenities -1, location +2}
    3 Liked: Lokalizacja {location +2} Disliked: Głośno od ulicy, {noise -2} pokój ciasny i duszny. {comfort -2} Śniadanie codziennie to samo. {breakfast -1}
    5 Liked: Personnel aux petits soins {staff +3} Disliked: Le prix du parking, mais on était prévenus {value -1}
    1 Liked: I have tried to think of something {satisfaction -2} Disliked: Locked in our own room for ninety minutes when the handle came off. {comfort -3, other -3} No one answered so we shouted from the window. {staff -3} Missed our train and they wanted us to pay for the door. {value -3, staff -3}
    4 Liked: Decent size, decent price {comfort +1, value +1} Disliked: Sluggish drain in shower {comfort -1}
    2 Disliked: Beachfront only if you ignore the other hotel in front of it. {location -2} Stray cats on the dining tables. {cleanliness -3} Bar staff serve whoever tips and blank the rest. {staff -2} Our room flooded when it rained. {comfort -3} Would not recommend to anyone. {satisfaction -3}
    5 Liked: Vibe {other +2} and the free bikes {amenities +2}
    3 Liked: Right by the old bridge {location +2} Disliked: Charming is doing a lot of work in the description. Sloping floor, creaky bed, {comfort -2} cobwebs. {cleanliness -2} Overpriced I felt. {value -2}
    4 Liked: Kind staff, {staff +2} well equipped gym {amenities +2} Disliked: Executive room not much different from standard, wouldn't pay the extra again {value -2}
    2 Liked: Quiet at least {noise +1} Disliked: Because nobody else is daft enough to stay. {satisfaction -2} Dead flies on the sill, dust thick enough to write in. {cleanliness -3} Milk was off. {breakfast -2} Had to hunt for someone to take our key. {staff -2, check_in -1}
    5 Liked: Would happily live here {satisfaction +3} Disliked: Too many cushions? {comfort -1}
    5 Our trip had been postponed twice so there was a lot riding on it. {} The hotel moved our dates both times with no charge. {check_in +3} When we finally got there it was lovelier than the pictures. {satisfaction +3} Whitewashed room with our own plunge pool. {comfort +3} Lots and lots of steps, but that's the island. {location -1} Breakfast is brought to your terrace and is far too much for two. {breakfast +3} Worth the wait. {satisfaction +3}
    4 I was put up here by the airline after a missed connection {} and was pleasantly surprised. {satisfaction +2} They got a planeload of grumpy people checked in quite fast. {check_in +2} Good bed and a hot shower. {comfort +2} The voucher dinner was forgettable. {breakfast -1} Shuttle was a squash in the morning. {amenities -1} I might even pay to stay next time. {satisfaction +1}
    5 Spent a fortnight here in January to escape the cold. {} Many guests have been coming for decades and one can see why. {satisfaction +3} The gardens are a botanist's dream. {amenities +3} We never had the same dinner twice. {breakfast +3} Our room was made up by the time we'd finished breakfast, always beautifully. {cleanliness +3} The keyboard player might learn a few new tunes. {amenities -1} We have reserved the same room for next winter. {satisfaction +3}
    4 Me and the missus had a night away without the kids. {} Parked round the back no problem. {amenities +1} Room was smart, big telly, big bed. {comfort +2} Bit of a wait to get served at the bar, one lad on his own. {staff -1} Cracking fry up. {breakfast +3} Could hear the wedding disco but it stopped at twelve. {noise -1} Yeah, decent. {satisfaction +2}
    5 This was our first time in a traditional inn and we were afraid of getting everything wrong. {} Our attendant explained it all so gently. {staff +3} The outdoor baths under the maples are magical. {amenities +3} Dinner was eleven tiny perfect courses. {breakfast +3} Futons are firm for western hips, ask for a second one. {comfort -1} It was the most expensive night of our trip and the one I'd repeat first. {value +1, satisfaction +3}
    2 Stayed for a friend's wedding so had no choice. {} The drive up is impressive, and there it ends. {other +1, satisfaction -2} Our bathroom had orange slime in the corners and a bin that hadn't been emptied. {cleanliness -3} The window was painted shut. {comfort -2} At breakfast we were told off for sitting at the wrong table, {staff -2} then waited fifty minutes for a cold plate. {breakfast -2, staff -2} I raised it politely and was told no one else had complained. {staff -3}
    5 Отдыхали с мужем десять дней. {} Территория зелёная и ухоженная. {amenities +3} Кормят очень вкусно, много фруктов. {breakfast +3} Убирали каждый день. {cleanliness +2} Интернет в номере слабоват, но мы не за этим ехали. {amenities -1} Обязательно вернёмся! {satisfaction +3}
    4 Right in the thick of the nightlife, which is what we came for. {location +2} Light sleepers should ask for the back. {noise -1} Three of us shared a triple and weren't on top of each other. {comfort +2} Fresh towels daily. {cleanliness +2} They take a cash deposit which was mildly annoying. {check_in -1} Guy on nights was a good laugh. {staff +2} Can't argue at that price. {value +2}
    5 I lost my passport on our second day and went to pieces. {} The front office manager phoned the embassy, printed the forms and sent someone with me to the police station. {staff +3} Who does that? {} Besides which the rooms are elegant {comfort +2} and the roof has the best view in town. {amenities +3} Traffic hum is there if you listen for it. {noise -1} They have a customer for life. {satisfaction +3}
    4 We used this as a base for the theme parks. {} The bus runs every half hour and was mostly on time. {amenities +1} Kids loved the bunks and the arcade. {comfort +2, amenities +2} Food court is what you'd imagine, and not cheap. {breakfast 0, value -1} Housekeeping came rather late some days, right at nap time. {cleanliness -1} Fifteen minutes door to gate. {location +2} Worked well for us. {satisfaction +2}
    3 I'm torn on this one. {satisfaction 0} It is unbeatable for the museums. {location +3} But we were shown three rooms before finding one where the air conditioning worked, {comfort -2, check_in -1} and that one smelled of drains. {cleanliness -2} The lift is tiny and forever in use by the maids. {amenities -1} A gesture on the bill would have been nice, none came. {staff -1, value -1}
    5 Treated myself after finishing my thesis. {} Two days of sauna, nap, repeat. {amenities +3} Nobody made me feel odd for dining alone, they gave me the window table. {staff +3} The mushroom risotto, oh my. {breakfast +3} Phone signal is nil, consider yourself warned or blessed. {amenities 0} Softest sheets ever. {comfort +3} Exactly what I needed. {satisfaction +3}
    4 Estivemos cá três noites em família. {} Fica a dez minutos a pé do centro. {location +2} Quartos espaçosos e limpos. {comfort +2, cleanliness +2} O pequeno-almoço é bom, podia ter mais fruta. {breakfast +1} A água da piscina estava fresquinha. {amenities -1} No geral gostámos. {satisfaction +2}
    5 Was a little alarmed when the cab turned down a scruffy side street, {location -1} but behind the gate it's a palace. {satisfaction +3} Hand painted ceilings and a four poster. {comfort +3} There's music in the courtyard at dusk. {amenities +2} The thali was the best meal of our month away. {breakfast +3} They even packed us food for the 5am train. {staff +3} Ridiculously good value. {value +3}
    4 Attended a three day meeting held in the hotel. {} Function rooms were well set up and the internet coped. {amenities +2} Lunches were above average for this sort of thing. {breakfast +2} My bedroom was comfortable, if a long trek from everything. {comfort +1} The pillows are those big square ones I can never get on with. {comfort -1} Express checkout worked. {check_in +2} Competent all round. {satisfaction +1}
    5 First holiday with the baby and we packed half the house. {} Needn't have, cot, steriliser and little bath were all waiting. {amenities +3} Waitresses took turns cuddling her so we could eat. {staff +3} Ground floor room opened straight on to the lawn. {comfort +2} The sea is shallow and two minutes away. {location +3} Dinner starting at 7 is slightly late for tinies. {breakfast -1} We actually came home rested. {satisfaction +3}
    1 In forty years I have never walked out of a hotel until now. {satisfaction -3} The front door was propped open and anyone could wander up, and they did. {other -3} Someone tried our handle twice in the night. {other -3} The bedding had hairs and a smear of something. {cleanliness -3} I went down to find the clerk asleep, and he swore at me for waking him. {staff -3} Yes it's near the station, so are plenty of others. {location +1}
    4 Nice old place with a lot of history, the photos in the halls are worth a look. {other +2} Being historic, rooms are small and the radiators clank some. {comfort -1, noise -1} Bed was very comfortable though. {comfort +2} We enjoyed a drink in the lobby bar. {amenities +2} Bellman was a fount of knowledge. {staff +2} Everything downtown is walkable. {location +2} Glad we tried it. {satisfaction +2}
    5 Had to write something as we've just had the best weekend. {satisfaction +3} Five minutes from the sea and the lanes. {location +3} Each room is different, ours had a copper tub and a telescope. {comfort +3} You tick what you want for breakfast and it turns up in a hamper. {breakfast +3} Street parking's a pain but they sell you permits. {amenities -1} Hosts are there when you need them and invisible when you don't. {staff +3}
    4 Vi bodde här två nätter i somras. {} Nära till både tåg och shopping. {location +2} Fräscht rum, {cleanliness +2} dock lite varmt på natten. {comfort -1} Riktigt bra frukost. {breakfast +3} Lite kö vid incheckningen. {check_in -1} Bor gärna här igen. {satisfaction +2}
    5 We stayed six weeks while our house was repaired after a flood. {} You really get to know a hotel in that time, and this one is excellent. {satisfaction +3} The kitchenette had all we needed. {amenities +2} Housekeepers never once cut a corner. {cleanliness +3} The desk took in our post and asked after the builders. {staff +3} I admit I got tired of the same muffins. {breakfast -1} We were almost sorry to go home. {satisfaction +3}
    4 A big all inclusive that mostly gets it right. {satisfaction +2} We were a couple among a lot of families. {} The adults' pool was calm and there were always towels. {amenities +2, noise +1} Main buffet is good at lunch, hectic at night. {breakfast +1} Local wine is best avoided. {breakfast -1} Our shower door leaked and was mended the same day. {comfort -1, staff +2} Town's a cheap cab ride. {location +1}
    5 Just one night, sadly. {satisfaction +2} Hotel is built into the station so we were off the sleeper and at the desk in three minutes. {location +3} They found us a room at half eight in the morning. {check_in +3} That staircase! {amenities +3} Not a peep from the trains. {noise +3} Breakfast isn't included and isn't cheap, we went out. {value -1} A wonderful start to the holiday. {satisfaction +3}
    3 We've been loyal to this resort for years, but it has changed hands. {} The beach is as glorious as ever. {location +3} Many of the old staff have gone and the new ones are run off their feet. {staff -1} Glasses sat round the pool all day. {cleanliness -2} Two of the restaurants never opened. {breakfast -2, amenities -1} Our room had rust on the fittings and a torn curtain. {comfort -2} Time to try somewhere new, I think. {satisfaction -1}
    5 Booked it on the bus an hour before arriving, pure luck. {} Grandmother runs the kitchen and grandson does the English. {staff +2} She would not let us leave the table until we'd tried everything. {breakfast +3, staff +3} Room was plain, bright and scrubbed. {comfort +1, cleanliness +3} There's a rooster. {noise -1} Cost less than lunch at home. {value +3} Go! {satisfaction +3}
    4 Two nights at the end of a walking holiday. {} Friendly welcome and a quick run through of the map. {staff +2, check_in +2} The room was attractive, with shutters and a tiled floor. {comfort +2} We found the step down into the bathroom a bit of a hazard at night. {comfort -1} It's just inside the walls, so handy for everything. {location +2} Perhaps slightly dear for a three star {value -1} but we were content. {satisfaction +2}
    5 Brought the whole under 14s squad, twenty kids and six adults, brave of them to take us. {} Keys were laid out ready and all on one floor. {check_in +3} They did an early pasta dinner and washed the kit overnight. {staff +3, breakfast +2} Rooms were roomy and clean. {comfort +2, cleanliness +2} Coach had to park down the road, no drama. {amenities -1} We'll be using them for every tournament. {satisfaction +3}
    4 It's a casino hotel so you know what you're getting. {} Smoke drifts around the ground floor {cleanliness -1} but upstairs was fresh and surprisingly quiet. {cleanliness +2, noise +2} Huge bathroom with a soaking tub. {comfort +3} No coffee maker, they want you downstairs spending. {amenities -1} Midweek rate was a steal even with the fee. {value +2} Lost my shirt, had a good time. {satisfaction +2}
    3 spotless bathroom, surly receptionist {cleanliness +2, staff -2}
    3 Lumpy mattress and a cracking breakfast {comfort -2, breakfast +3}
    4 Great location with a bit of traffic noise {location +2, noise -1}
    4 Despite the slow lift we loved our stay {amenities -1, satisfaction +3}
    2 kind staff filthy carpets {staff +2, cleanliness -3}
    3 Tiny room, unbeatable position {comfort -2, location +3}
    3 Cheap rates and paper thin walls {value +2, noise -2}
    3 Check-in dragged while the concierge stayed charming {check_in -2, staff +2}
    3 Huge bed, useless wifi {comfort +2, amenities -2}
    3 rubbery eggs, gorgeous spa {breakfast -2, amenities +3}
    2 Overpriced despite the handy location {location +1, value -2}
    3 Miles from anything and blissfully quiet {location -2, noise +3}
    3 Quick checkout and a sneaky resort fee {check_in +2, value -2}
    2 Mouldy shower with a sweet housekeeper {cleanliness -2, staff +2}
    3 Fresh pastries, dusty shelves {breakfast +2, cleanliness -2}
    4 pricey room wonderful hosts {value -1, staff +3}
    2 Beautiful suite with a nightclub thumping underneath {comfort +3, noise -3}
    3 Dodgy street, immaculate inside {location -2, cleanliness +3}
    3 The gym impressed while breakfast disappointed {amenities +2, breakfast -2}
    3 Lost reservation, very helpful manager {check_in -2, staff +3}
    3 Silent nights and a dribbling shower {noise +2, comfort -2}
    4 No parking and superb value {amenities -1, value +3}
    2 Steps from the beach, cockroaches everywhere {location +2, cleanliness -3}
    3 Rude doorman and heavenly pillows {staff -2, comfort +3}
    4 Would recommend despite the weak coffee {satisfaction +2, breakfast -1}
    3 Slamming doors, generous buffet {noise -2, breakfast +2}
    3 Clean and cramped {cleanliness +2, comfort -2}
    3 Noisy and central {noise -2, location +2}
    3 easy self check in, broken elevator {check_in +2, amenities -2}
    2 Stained towels at a bargain rate {cleanliness -2, value +2}
    4 Friendly team, comfy beds, meagre breakfast {staff +2, comfort +2, breakfast -2}
    2 Freezing pool, stale bread, lovely view from our room {amenities -2, breakfast -2, comfort +2}
    3 Delicious dinner with indifferent service {breakfast +3, staff -2}
    1 Miserable stay despite a decent bed {satisfaction -3, comfort +1}
    3 Metro on the doorstep and an endless check-in queue {location +2, check_in -2}
    3 Saggy bed with crisp clean sheets {comfort -2, cleanliness +2}
    3 brilliant sauna silly prices {amenities +3, value -2}
    3 Reception ignored us while housekeeping kept everything gleaming {staff -2, cleanliness +3}
    4 Slept undisturbed despite the poky room {noise +2, comfort -1}
    3 Awkward to reach, fabulous rooftop pool {location -2, amenities +3}
    3 Charming owner and burnt toast {staff +2, breakfast -2}
    3 Chaotic arrival, spacious room {check_in -2, comfort +2}
    3 Affordable with a grim neighbourhood {value +2, location -2}
    3 Loud neighbours and an attentive night porter {noise -2, staff +2}
    3 Fast internet, smelly corridors {amenities +2, cleanliness -2}
    4 Expensive and wonderfully peaceful {value -1, noise +3}
    3 Roomy bathroom with hair in the plughole {comfort +2, cleanliness -2}
    3 Poor breakfast excellent location {breakfast -2, location +3}
    3 Early check-in no problem, aircon dead {check_in +2, comfort -2}
    2 Snooty staff despite first class facilities {staff -2, amenities +3}
    4 Terrific hotel with a smallish gym {satisfaction +3, amenities -1}
    3 Grubby windows and perfect omelettes {cleanliness -2, breakfast +3}
    2 Staff were polite while the bill was outrageous {staff +1, value -3}
    3 Stuffy bedroom, fair price {comfort -2, value +2}
    3 Right by the old town, clueless front desk {location +2, staff -2}
    3 Drilling from seven and a splendid garden {noise -2, amenities +3}
    3 Tasty breakfast with a rip-off surcharge {breakfast +2, value -2}
    3 Booking mix-up and a sparkling clean apartment {check_in -2, cleanliness +3}
    3 good soundproofing bad food {noise +2, breakfast -2}
    3 Wifi kept dropping, staff kept smiling {amenities -2, staff +2}
    2 Cosy room in a bleak industrial estate {comfort +2, location -2}
    1 Bedbugs and a perfect location {cleanliness -3, location +3}
    3 Warm welcome, icy bedroom {staff +2, comfort -2}
    4 Despite some corridor noise the room was a delight {noise -1, comfort +3}
    3 Great value and a shambolic checkout {value +2, check_in -2}
    3 Limited buffet, plenty of parking {breakfast -1, amenities +2}
    3 Not a speck of dust, not a moment's quiet {cleanliness +3, noise -2}
    3 Unhelpful manager and a very reasonable rate {staff -2, value +2}
    2 Nice terrace, rock hard beds, rude reception {amenities +2, comfort -2, staff -2}
    4 Long walk into town, fantastic homemade breakfast {location -1, breakfast +3}
    3 Keys in seconds and a musty smell {check_in +2, cleanliness -2}
    2 Extortionate rates with admittedly excellent food {value -3, breakfast +2}
    1 Handy for the airport and never again {location +1, satisfaction -3}
    3 Rattling pipes all night, luxurious mattress {noise -2, comfort +3}
    4 Can't fault the staff, can't recommend the pool {staff +3, amenities -2}
    4 dated furniture, clean throughout, helpful host {comfort -1, cleanliness +2, staff +2}
    3 Breakfast was plentiful while the room was a shoebox {breakfast +2, comfort -2}
    3 Spa closed and nights perfectly calm {amenities -2, noise +2}
    3 Ideal base for sightseeing at an eye-watering price {location +3, value -2}
    3 Frosty hostess, seamless check-in {staff -2, check_in +2}
    3 Powerful shower and soggy bacon {comfort +2, breakfast -2}
    3 Sticky floors with a well equipped gym {cleanliness -2, amenities +2}
    4 Worth every penny despite the street racket {value +3, noise -2}
    4 Flat pillows and a great weekend overall {comfort -1, satisfaction +2}
    2 Quiet floor, arrogant management {noise +2, staff -2}
    3 Three hour wait for keys, stunning lakeside setting {check_in -2, location +3}
    3 very clean hotel with very poor facilities {cleanliness +3, amenities -2}
    3 Remote spot and the kindest people running it {location -1, staff +3}
    2 Lovely cocktails, sleepless night from the karaoke {breakfast +2, noise -3}
    3 Hidden charges, superb bed {value -2, comfort +3}
    3 Laundry room handy while checkout was a pain {amenities +2, check_in -2}
    3 Chambre minuscule et accueil adorable {comfort -2, staff +3}
    3 Très bien situé, moquette sale {location +2, cleanliness -2}
    4 Malgré le bruit, excellent séjour {noise -1, satisfaction +3}
    3 Belle piscine avec un petit déjeuner médiocre {amenities +2, breakfast -2}
    3 réception désagréable literie parfaite {staff -2, comfort +3}
    3 Prix doux et wifi inexistant {value +2, amenities -2}
    3 Enregistrement interminable, croissants délicieux {check_in -2, breakfast +3}
    3 Calme absolu et tarif exagéré {noise +3, value -2}
    3 Tolles Frühstück, muffiges Bad {breakfast +3, cleanliness -2}
    3 Hellhörige Zimmer und herzliches Personal {noise -2, staff +2}
    2 Trotz guter Lage völlig überteuert {location +2, value -3}
    3 Aufzug kaputt, Betten traumhaft {amenities -2, comfort +3}
    3 Schneller Check-in und durchgelegene Matratze {check_in +2, comfort -2}
    3 patziger Empfang blitzsauberes Zimmer {staff -2, cleanliness +3}
    3 Schöne Sauna bei magerem Buffet {amenities +2, breakfast -2}
    4 Etwas abgelegen und herrlich ruhig {location -1, noise +3}
    3 Personal encantador y cama incómoda {staff +3, comfort -2}
    3 Desayuno pobre, ubicación inmejorable {breakfast -2, location +3}
    2 Habitación amplia con sábanas manchadas {comfort +2, cleanliness -3}
    4 Pese al ruido, muy buen precio {noise -1, value +2}
    3 piscina estupenda recepcionista borde {amenities +3, staff -2}
    3 Entrada lentísima y todo impecable de limpio {check_in -2, cleanliness +3}
    4 Hotel recomendable con aparcamiento escaso {satisfaction +2, amenities -1}
    3 Carísimo y con un bufé espectacular {value -2, breakfast +3}
    3 Posizione ottima, colazione scarsa {location +3, breakfast -2}
    3 Bagno sporco e proprietari gentilissimi {cleanliness -2, staff +3}
    3 Camera comoda con pareti di carta {comfort +2, noise -2}
    4 Nonostante il prezzo alto, spa meravigliosa {value -1, amenities +3}
    3 check-in veloce zona squallida {check_in +2, location -2}
    3 Portiere scortese, torte buonissime {staff -2, breakfast +3}
    3 Pulizia perfetta e letto durissimo {cleanliness +3, comfort -2}
    3 Wifi lento, notti silenziose {amenities -2, noise +2}
    3 Υπέροχη τοποθεσία, αγενές προσωπικό {location +3, staff -2}
    3 Φτωχό πρωινό και πεντακάθαρο δωμάτιο {breakfast -2, cleanliness +3}
    3 Άνετο κρεβάτι με πολλή φασαρία απ' έξω {comfort +2, noise -2}
    4 Παρά το μικρό μπάνιο, περάσαμε τέλεια {comfort -1, satisfaction +3}
    3 ωραια πισινα τσουχτερες τιμες {amenities +2, value -2}
    3 Αργό τσεκ ιν, ευγενέστατη οικοδέσποινα {check_in -2, staff +3}
    2 Οικονομικό και βρώμικο {value +2, cleanliness -2}
    5 Siamo stati tre notti per il nostro anniversario. {} Camera luminosa e pulitissima, {comfort +2, cleanliness +3} le crostate della signora al mattino sono da sogno. {breakfast +3} Torneremo! {satisfaction +3}
    2 Chambre minuscule, on ne peut pas ouvrir la valise {comfort -2} et à 160 euros la nuit ça pique. {value -2} Reste l'emplacement. {location +1}
    4 Πολύ καθαρό δωμάτιο και ευγενέστατο προσωπικό. {cleanliness +2, staff +3} Το πρωινό θα μπορούσε να έχει λίγη περισσότερη ποικιλία. {breakfast -1}
    1 Llegamos a las once de la noche con dos niños {} y habían dado nuestra habitación a otros. {check_in -3} Ni una disculpa. {staff -3} Nunca más {satisfaction -3}
    3 Liked: Lage {location +2} Disliked: Sehr hellhörig, {noise -2} Matratze durchgelegen {comfort -2}
    4 Prima hotel voor een nachtje, {satisfaction +1} bedden liggen heerlijk. {comfort +2} Parkeren is wel aan de prijzige kant. {value -1, amenities -1}
    1 Capelli nel letto, muffa nella doccia. {cleanliness -3} Scappate finché siete in tempo {satisfaction -3}
    5 Liked: Tout ! {satisfaction +3} L'accueil des propriétaires, les confitures maison {staff +3, breakfast +2} Disliked: Rien {satisfaction +2}
    2 Οι φωτογραφίες δεν έχουν καμία σχέση με την πραγματικότητα. {other -2} Έπιπλα από το 80, {comfort -2} η πισίνα άδεια μέσα στον Ιούλιο. {amenities -2}
    5 Pequeno-almoço excelente e funcionários muito simpáticos. {breakfast +3, staff +2} Recomendo {satisfaction +2}
    3 senza infamia e senza lode {satisfaction 0}
    4 Muy céntrico, se va andando a todas partes. {location +2} Pese a dar a la calle no se oía nada. {noise +2} La almohada un poco alta para mi gusto {comfort -1}
    2 Pokój niedosprzątany, pod łóżkiem czyjeś skarpetki. {cleanliness -2} Pani w recepcji tylko wzruszyła ramionami. {staff -2} Śniadanie ok. {breakfast +1}
    3 Étape sur la route des vacances. {} Literie correcte, {comfort +1} petit dej industriel. {breakfast -2} Ça dépanne. {satisfaction +1}
    5 Wir durften schon um zehn aufs Zimmer, {check_in +2} und der Saunabereich ist ein Traum. {amenities +3} Gerne wieder! {satisfaction +2}
    4 Liked: Posizione, pulizia {location +2, cleanliness +2} Disliked: Il wifi va e viene {amenities -1}
    5 Η κυρία που το έχει μας φέρθηκε σαν να ήμασταν παιδιά της. {staff +3} Κάθε πρωί ζεστές πίτες και αυγά από τις κότες της. {breakfast +3} Σας ευχαριστούμε για όλα! {satisfaction +3}
    1 Тараканы в ванной!!! {cleanliness -3} Администратор заявила, что мы их сами привезли. {staff -3} Никому не советую. {satisfaction -3}
    2 Se amate sapere a che ora il vicino tira lo sciacquone è il posto per voi. {noise -2} Peccato perché i ragazzi al banco sono in gamba. {staff +2}
    1 Punaises de lit. {cleanliness -3} On est partis à 3h du matin {} et le gérant refuse tout remboursement. {staff -3, value -2} À fuir. {satisfaction -3}
    3 Liked: La piscina {amenities +2} Disliked: La comida, siempre lo mismo y fría {breakfast -2}
    4 Denize sıfır, {location +3} yemekler lezzetli. {breakfast +2} Odalar biraz eski ama temiz. {comfort -1, cleanliness +2}
    3 καλη τοποθεσια μετριο δωματιο {location +2, comfort -1}
    2 Vier Sterne? Wohl vor dreißig Jahren. {satisfaction -2} Teppich fleckig, {cleanliness -2} Aufzug das ganze Wochenende außer Betrieb. {amenities -2}
    5 Ottimo rapporto qualità prezzo, {value +3} a due passi dalla metro. {location +2}
    4 Hôtel calme et bien tenu, {noise +2, cleanliness +2} il manque juste une bouilloire dans la chambre. {amenities -1}
    5 离地铁站走路三分钟，{location +2} 前台小姐姐特别热情，{staff +3} 床也很舒服，{comfort +2} 下次还住这家。{satisfaction +2}
    1 Liked: Τίποτα {satisfaction -3} Disliked: Βρώμικα σεντόνια, {cleanliness -3} αγένεια {staff -2}
    2 Ruim een uur in de rij om in te checken {check_in -2} en toen was de kamer nog niet eens klaar. {check_in -2} Uitzicht was wel mooi. {comfort +2}
    3 La struttura ha una ventina di camere e un parcheggio sul retro. {comfort 0, amenities 0} Colazione nella media, {breakfast +1} il bagno andrebbe rinnovato. {comfort -1}
    5 todo de diez, repetiremos {satisfaction +3}
    2 Liked: Le quartier {location +2} Disliked: Le bruit de la VMC toute la nuit. {noise -2} L'odeur d'égout. {cleanliness -2}
    4 駅から近くて便利でした。{location +2} 部屋は少し狭いですが、{comfort -1} 大浴場が気持ちよかったです。{amenities +2}
    1 Prenotato a febbraio, {check_in 0} il giorno prima ci annullano tutto con un messaggio. {check_in -3} Poi ritrovo la stessa stanza online al doppio. {value -3} Vergogna. {satisfaction -3}
    4 Μείναμε δύο βράδια για έναν γάμο. {} Άνετο στρώμα, {comfort +2} απόλυτη ησυχία. {noise +3} Μόνο το παρκάρισμα είναι λίγο ζόρι. {amenities -1}
    3 Frühstück gut, Zimmer klein, Preis geht in Ordnung. {breakfast +2, comfort -1, value +1}
    5 Un vrai coup de cœur. {satisfaction +3} On se réveille face aux montagnes, {comfort +3} et le soir la table d'hôtes est un régal. {breakfast +3}
    2 El aire acondicionado no enfriaba, en pleno agosto. {comfort -2} Avisamos tres veces y no subió nadie. {staff -2}
    5 Liked: La gentilezza dei titolari {staff +3} Disliked: Niente {satisfaction +2}
    4 ห้องสะอาด พนักงานน่ารัก {cleanliness +2, staff +2} แต่ที่จอดรถน้อยไปหน่อย {amenities -1}
    1 Δεν κλείσαμε μάτι, το μπαρ από κάτω έπαιζε μέχρι τις 5. {noise -3} Και 140 ευρώ τη βραδιά παρακαλώ. {value -2} Μακριά! {satisfaction -3}
    4 Bel villaggio, {satisfaction +2} i bambini non uscivano più dagli scivoli della piscina. {amenities +3} Al buffet un po' di ressa {breakfast -1} e purtroppo ha piovuto due giorni. {}
    3 Pas désagréable mais sans charme. {satisfaction 0} Le veilleur de nuit est sympa, {staff +2} la douche met dix minutes à chauffer. {comfort -1}
    5 Liked: Ontbijt, ligging {breakfast +2, location +2} Disliked: Niets {satisfaction +2}
    3 Para dormir y poco más. {satisfaction +1} Barato, eso sí, {value +2} pero queda lejísimos del casco antiguo. {location -2}
    1 Kaution bis heute nicht zurück, {value -3} auf Mails reagiert niemand. {staff -2} Finger weg. {satisfaction -3}
    2 25 euro al giorno di garage e 12 per un cornetto surgelato, {value -2, breakfast -2} ma stiamo scherzando? {satisfaction -2}
    5 rien à redire {satisfaction +2}
    3 Liked: Η θέα από το μπαλκόνι {comfort +2} Disliked: Το ίντερνετ, {amenities -2} οι λεπτοί τοίχοι {noise -2}
    2 O quarto cheirava a mofo {cleanliness -2} e o chuveiro só pingava. {comfort -2} Pelo valor da diária esperava bem mais. {value -2}
    4 Check-in velocissimo, {check_in +2} stanza ampia, {comfort +2} la zona di sera non è il massimo. {location -1}
    2 Nous étions déjà venus il y a cinq ans {} et ça s'est bien dégradé. {satisfaction -2} Le jacuzzi est en panne, {amenities -2} la moquette est pleine de taches, {cleanliness -2} au restaurant le poisson était encore congelé au milieu. {breakfast -3} Les serveurs font ce qu'ils peuvent, {staff +1} la plage est toujours à deux pas {location +2} mais les tarifs ont pris 40 %. {value -2}
    5 Liked: Ubicación inmejorable y cama comodísima {location +3, comfort +3} Disliked: Nada {satisfaction +2}
    5 Όλα άψογα {satisfaction +3}
    5 Cisza, spokój, las za oknem. {noise +3, location +2} Gospodarze cudowni. {staff +3} Na pewno wrócimy {satisfaction +3}
    4 Die Heizung ging erst nicht, {comfort -1} der Hausmeister war aber nach fünf Minuten da und hat es gerichtet. {staff +2} Sonst nichts zu meckern. {satisfaction +2}
    1 Liked: Nulla {satisfaction -3} Disliked: Tutto. {satisfaction -3} Puzza di fumo, asciugamani macchiati {cleanliness -3}
    4 Boîte à clés très pratique quand on arrive tard. {check_in +2} Déco épurée, lit immense. {comfort +2} Un peu cher quand même. {value -1}
    2 Το πρωινό ήταν ψωμί του τοστ και χυμός από σκόνη. {breakfast -2} Πετσέτες δεν μας άλλαξαν σε τέσσερις μέρες. {cleanliness -2} Κρίμα γιατί το σημείο είναι ωραίο. {location +2}
    3 Kamer gedateerd maar schoon. {comfort -1, cleanliness +2} Je hoort de snelweg wel. {noise -1}
    4 Liked: Завтраки, бассейн {breakfast +2, amenities +2} Disliked: Далековато от моря {location -1}
    5 Ho dimenticato gli occhiali in camera {} e me li hanno spediti a casa senza che lo chiedessi. {staff +3} Chapeau. {satisfaction +3}
    1 Sábanas con manchas de sangre, {cleanliness -3} la puerta no cerraba con llave. {other -3} Deberían clausurarlo. {satisfaction -3}
    1 La réceptionniste n'a même pas levé les yeux de son téléphone {staff -2} puis nous a annoncé que la réservation n'existait pas. {check_in -3} Lamentable {satisfaction -3}
    4 Για τα λεφτά του μια χαρά. {value +2} Πέντε λεπτά από το λιμάνι. {location +2}
    2 Liked: Der Garten {amenities +2} Disliked: Unfreundliche Chefin. {staff -2} Auschecken bis 9:30 Uhr. {check_in -1}
    3 Ero lì per la fiera. {} Letto discreto, {comfort +1} qualche rumore dal corridoio, {noise -1} prezzo in linea con la città. {value +1}
    1 Girişte üç saat bekletildik, {check_in -3} oda leş gibiydi. {cleanliness -3} Paranıza yazık. {value -3}
    4 Liked: Le spa et la navette gratuite {amenities +2} Disliked: Oreillers trop mous {comfort -1}
    4 El desayuno se sirve de 7 a 10. {breakfast 0} Las chicas de recepción, majísimas, {staff +3} nos recomendaron un sitio de tapas en el puerto. {staff +2}
    1 Φτάσαμε και δεν υπήρχε ψυχή να μας δώσει κλειδί, δύο ώρες στον ήλιο. {check_in -3} Στο τηλέφωνο μας έβαλαν και τις φωνές. {staff -3}
    4 tutto ok {satisfaction +1}
    2 隔音太差了，隔壁咳嗽都听得见。{noise -3} 早餐种类少，{breakfast -1} 不值这个价。{value -2}
    5 Blitzsauber, herzliche Gastgeber und morgens Käse vom eigenen Hof. {cleanliness +3, staff +3, breakfast +3}
    3 Bien placé mais bruyant {location +2, noise -2}
    2 Liked: La terrazza {amenities +2} Disliked: Materasso sfondato, doccia da contorsionisti {comfort -2}
    1 Schimmel op het plafond en de lakens waren niet verschoond. {cleanliness -3} Na één nacht vertrokken. {satisfaction -3}
    2 Te cobran por la caja fuerte, por la toalla de la piscina y casi por respirar. {value -2} La animación, de pena. {other -2}
    5 Πεντακάθαρο, ολοκαίνουργιο μπάνιο, {cleanliness +3, comfort +2} και μας άφησαν να φύγουμε το απόγευμα χωρίς χρέωση. {check_in +3, value +2}
    2 Liked: 立地 {location +2} Disliked: タバコの臭いが残っていた。{cleanliness -2} 空調の音がうるさい。{noise -2}
    5 Mai dormito così bene, si sentono solo i grilli. {noise +3} Il cane è stato accolto con ciotola e cuccia. {other +2}
    5 Équipe aux petits soins du début à la fin, {staff +3} merci pour ce beau week-end {satisfaction +3}
    3 Liked: Die Nähe zur Messe {location +2} Disliked: WLAN {amenities -2}
    3 Το χωριό είναι πανέμορφο, αξίζει να πάτε και στον καταρράκτη. {other +2} Ο ξενώνας απλά εντάξει, {satisfaction +1} το βράδυ κρυώναμε λίγο. {comfort -1}
    1 Il titolare ci ha urlato contro davanti agli altri ospiti perché avevamo preso una mela. {staff -3} Mai più. {satisfaction -3}
    3 Liked: El precio {value +2} Disliked: No hay ascensor y era un cuarto piso {amenities -2}
    1 แอร์ไม่เย็น น้ำไม่ไหล {comfort -3} แจ้งไปก็ไม่มีใครมาดู {staff -2} ไม่มาอีกแล้ว {satisfaction -3}
    2 Vue mer, à condition de se pencher au-dessus du local poubelles. {comfort -2} Et on paie un supplément pour ça. {value -2}
    3 Il mare è pulitissimo, {other +2} la camera un po' meno. {cleanliness -1} Cena buona ma porzioni scarse. {breakfast +1}
    4 Liked: Το προσωπικό και η καθαριότητα {staff +2, cleanliness +2} Disliked: Μικρή ντουζιέρα {comfort -1}
    5 Dalla finestra si vede tutto il golfo, {comfort +3} e in cinque minuti a piedi sei all'imbarco dei traghetti. {location +2} Vale ogni centesimo. {value +3}
    1 Pas de chauffage en janvier, on a dormi en doudoune. {comfort -3} Réponse du patron : prenez une couverture. {staff -3}
    5 Una casa rural con muchísimo encanto. {satisfaction +3} El dueño nos encendió la chimenea antes de que llegáramos {staff +3} y el bizcocho casero, madre mía. {breakfast +3}
    2 Ab sieben Uhr Presslufthammer im Stockwerk über uns. {noise -3} Davon stand bei der Buchung kein Wort. {other -2} Immerhin war der Kaffee trinkbar. {breakfast +1}
    4 Liked: Localização, silêncio {location +2, noise +2} Disliked: Podia ter frigobar {amenities -1}
    2 Lo danno come centrale ma sono 40 minuti di autobus. {location -2} Arredi tristi. {comfort -2} Pulito, questo sì. {cleanliness +2}
    3 Liked: Parking fermé {amenities +2} Disliked: Petit-déjeuner cher pour ce que c'est {value -2, breakfast -1}
    2 Ζεστό νερό μόνο αν προλάβεις. {comfort -2} Το ψυγειάκι χαλασμένο και η τηλεόραση χωρίς σήμα. {amenities -2} Δεν θα το ξαναπροτιμούσα. {satisfaction -2}
    5 Wat een fijne plek! {satisfaction +3} Gastvrouw denkt overal aan {staff +3} en de fietsen mag je zo pakken. {amenities +2}
    4 Gestione familiare, {staff 0} si mangia come dalla nonna. {breakfast +3} Camere semplici ma non manca nulla. {comfort +1}
    3 habitacion amplia, limpieza mejorable {comfort +2, cleanliness -1}
    3 Liked: Lokalizacja {location +2} Disliked: Hałas z ulicy, {noise -2} płatny parking {value -1, amenities -1}
    5 Surclassés à l'arrivée sans rien demander, {check_in +3} suite magnifique avec baignoire. {comfort +3} On reviendra c'est sûr. {satisfaction +3}
    1 κατσαριδες στο μπανιο. {cleanliness -3} ντροπη σας {satisfaction -3}
    5 Liked: Einfach alles {satisfaction +3} Disliked: Dass wir wieder abreisen mussten {satisfaction +3}
    1 Pensione completa, tre di noi con l'intossicazione. {breakfast -3} La direzione ha negato tutto. {staff -3} Ferie rovinate. {satisfaction -3}
    5 Отличная гостиница за свои деньги. {satisfaction +2, value +2} Заселили в семь утра без вопросов, {check_in +3} бельё белоснежное. {cleanliness +2}
    2 cloisons en carton {noise -2} ménage fait à la va vite {cleanliness -2} bof {satisfaction -1}
    1 Liked: Nada {satisfaction -3} Disliked: El trato del encargado, {staff -3} el olor a cañería {cleanliness -2}
    5 Πήγαμε οικογενειακώς το Πάσχα. {} Η πισίνα τεράστια και με ρηχό κομμάτι για τα μικρά, {amenities +3} ο μπουφές είχε τα πάντα, {breakfast +3} οι καμαριέρες περνούσαν δύο φορές τη μέρα. {cleanliness +2} Στην άφιξη περιμέναμε λιγάκι {check_in -1} αλλά μας κέρασαν λεμονάδα και κράτησαν τις βαλίτσες. {staff +2} Φθηνό δεν το λες, {value -1} όμως θα ξαναπάμε σίγουρα. {satisfaction +3}
    3 Liked: Vicino alla stazione {location +2} Disliked: I treni {noise -2}
    4 Très bon rapport qualité-prix pour la capitale. {value +2} L'ascenseur est riquiqui mais il marche. {amenities -1}
    5 Liked: Kahvaltı ve güler yüzlü çalışanlar {breakfast +3, staff +2} Disliked: Hiçbir şey {satisfaction +2}
    3 Für eine Nacht auf der Durchreise okay. {satisfaction +1} Ein paar Steckdosen am Bett wären schön. {comfort -1}
    5 Pulizia maniacale {cleanliness +3} e personale sempre col sorriso. {staff +3} Consigliatissimo {satisfaction +3}
    4 Fuimos por un concierto. {} El check in online funcionó a la primera {check_in +2} y el metro está en la puerta. {location +2}
    3 Ούτε κρύο ούτε ζέστη. {satisfaction 0} Τυπικό προσωπικό, συμπαθητικό πρωινό. {staff 0, breakfast +1}
    2 Liked: Niet veel {satisfaction -2} Disliked: Gehorig, {noise -2} bloedheet op de kamer {comfort -2}
    1 Débité deux fois {value -3} et impossible de joindre qui que ce soit depuis trois semaines. {staff -3} Des escrocs. {satisfaction -3}
    2 Avevo chiesto un matrimoniale e ci hanno assegnato due lettini, {check_in -2} aria condizionata che sputava aria tiepida. {comfort -2} Non ci siamo. {satisfaction -2}
    3 Liked: 位置方便 {location +2} Disliked: 设施老旧，网速慢 {amenities -2}
    4 Ωραίο κατάλυμα πάνω στο κύμα. {satisfaction +2, location +3} Θα ήθελα μια σήτα στο παράθυρο για τα κουνούπια. {comfort -1}
    4 Nous avons passé une semaine en demi-pension. {breakfast 0} Cuisine copieuse et variée, {breakfast +2} local à skis chauffé, {amenities +2} la salle de bain date un peu. {comfort -1}
    2 Las paredes son de papel {noise -2} y el colchón tenía un hoyo en medio. {comfort -2} Me levanté peor de lo que me acosté. {satisfaction -2}
    4 La spa è piccola ma curata, {amenities +1} massaggio fantastico. {amenities +3} Extra un po' cari. {value -1}
    1 Bettwanzen!! {cleanliness -3} Meine Tochter war komplett zerstochen. {cleanliness -3} An der Rezeption wurden wir ausgelacht. {staff -3}
    5 夕食の会席がどれも絶品でした。{breakfast +3} 仲居さんの気配りも素晴らしく、{staff +3} また必ず伺います。{satisfaction +3}
    1 Liked: Rien du tout {satisfaction -3} Disliked: Saleté, bruit, accueil {cleanliness -3, noise -2, staff -2}
    2 Άλλη τιμή κλείσαμε, άλλη μας ζήτησαν στο τέλος. {value -3} Το δωμάτιο πάντως ήταν ευρύχωρο. {comfort +2}
    1 una topaia {satisfaction -3}
    5 No le puedo poner ni una pega. {satisfaction +3} Impoluto, silencioso y a buen precio. {cleanliness +3, noise +2, value +2}
    3 Le gardien parle trois langues, {staff 0} le wifi aucune. {amenities -2} Sinon chambre convenable. {comfort +1}
    5 Liked: วิวสวย เตียงนุ่ม {comfort +3} Disliked: ไม่มี {satisfaction +2}
    4 Ruhig gelegen und trotzdem nur zehn Minuten in die Altstadt. {noise +2, location +2} Das Rührei kam leider aus der Tüte. {breakfast -1}
    5 Liked: Colazione super abbondante, {breakfast +3} parcheggio gratuito {amenities +2} Disliked: Nulla da segnalare {satisfaction +2}
    5 Από τα καλύτερα πρωινά που έχω φάει σε ξενοδοχείο, όλα ντόπια. {breakfast +3}
    4 Vlot ingecheckt, {check_in +2} ruime kamer met goede douche. {comfort +2} Jammer dat het zwembad al om acht uur dichtgaat. {amenities -1}
    5 Ancien moulin rénové avec goût, {other +2} on n'entend que la rivière. {noise +2} Nos hôtes connaissent toutes les randos du coin. {staff +2} Adresse à garder. {satisfaction +3}
    3 Mah. {satisfaction -1} La hall promette molto, {amenities +1} poi sali e trovi la moquette anni settanta. {comfort -2}
    1 Nos metieron en un sótano sin ventana {comfort -3} cuando habíamos reservado una superior con terraza. {check_in -3} Una estafa. {satisfaction -3, value -2}
    1 Péssimo atendimento, {staff -3} perderam a nossa reserva e ainda puseram a culpa na gente. {check_in -3, staff -2}
    2 Liked: Η περιοχή {location +2} Disliked: Σκληρό κρεβάτι. {comfort -2} Σκόνη παντού. {cleanliness -2}
    2 Il faut se lever à 6h pour espérer un transat. {amenities -2} Cocktails coupés à l'eau. {breakfast -2} Heureusement qu'il a fait beau. {}
    4 Non posso lamentarmi di niente, {satisfaction +2} forse solo il check-out alle 10 è un po' presto. {check_in -1}
    2 Für 190 Euro erwarte ich mehr als eine Besenkammer mit Blick auf die Mülltonnen. {value -2, comfort -2}
    4 Fajny basen i sala zabaw dla dzieci, {amenities +2} jedzenie smaczne. {breakfast +2} Trochę drogo. {value -1}
    3 Liked: El personal {staff +2} Disliked: Las obras de al lado {noise -2}
    1 Ο ιδιοκτήτης μπήκε στο δωμάτιο χωρίς να χτυπήσει. {staff -3} Φύγαμε την ίδια μέρα. {satisfaction -3}
    2 Arrivati alle 15, stanza pronta alle 18. {check_in -2} Nessuno che si sia scusato. {staff -2} Bella la piscina. {amenities +2}
    4 propre, fonctionnel, pas cher {cleanliness +2, comfort +1, value +2}
    2 Номер убитый, кровать скрипит. {comfort -2} На завтрак каждый день одни сосиски. {breakfast -2} Из плюсов только близость к вокзалу. {location +1}
    4 Liked: Große Zimmer, Tiefgarage {comfort +2, amenities +2} Disliked: Kissen {comfort -1}
    4 Δεν ακούγεται τίποτα παρόλο που είναι στο κέντρο. {noise +2, location +2} Λίγο τσιμπημένη η τιμή. {value -1}
    5 Ci veniamo da undici estati {} e ogni volta è come tornare a casa. {satisfaction +3} Un abbraccio a tutto lo staff {staff +3}
    3 El hotel cumple. {satisfaction +1} El gimnasio son dos bicis y una pesa. {amenities -1} Café aceptable. {breakfast +1}
    5 Liked: La literie, le calme {comfort +3, noise +2} Disliked: RAS {satisfaction +2}
    3 Ontbijt was karig {breakfast -2} maar voor dat geld mag je niet klagen. {value +1}
    2 Sabaha kadar müzik sesi, uyumak imkansız. {noise -3} Personel ilgisiz. {staff -2} Manzara güzeldi sadece. {comfort +2}
    1 Zona malfamata, avevo paura a rientrare da sola. {location -3} Lenzuola che sapevano di sudore. {cleanliness -3} Sconsiglio vivamente. {satisfaction -3}
    5 Liked: Όλα! {satisfaction +3} Disliked: Τίποτα απολύτως {satisfaction +3}
    1 Chambre soi-disant accessible : trois marches et une porte trop étroite pour le fauteuil. {other -3} Personne n'a cherché de solution. {staff -3}
    4 Buena relación calidad-precio {value +2} y aparcas sin problema. {amenities +2} Se oye algo el ascensor. {noise -1}
    5 Top Preis-Leistung {value +3}
    4 Liked: Camera nuova e ben insonorizzata {comfort +2, noise +2} Disliked: Poca scelta di salato {breakfast -1}
    1 床单上有头发，马桶也没刷，{cleanliness -3} 找前台换房还爱答不理的。{staff -2} 差评！{satisfaction -3}
    3 Χρειάζεται αυτοκίνητο γιατί είναι έξω από τη χώρα. {location -1} Το δωμάτιο αξιοπρεπές. {comfort +1} Είχε πολύ αέρα εκείνες τις μέρες. {}
    3 J'y descends chaque mois pour le boulot. {} Selon l'étage c'est refait à neuf ou franchement défraîchi. {comfort -1} Le départ express fait gagner du temps. {check_in +2}
    3 Cortesi ma disorganizzati, {staff -1} mezz'ora per fare il conto alla partenza. {check_in -2} Buono il cappuccino. {breakfast +2}
    2 Liked: Las vistas {comfort +2} Disliked: Hormigas en la habitación. {cleanliness -2} Carísimo. {value -3}
    3 可もなく不可もなく。{satisfaction 0} 朝食は普通、{breakfast 0} チェックインに少し並びました。{check_in -1}
    2 Η κοπέλα στη ρεσεψιόν λες και μας έκανε χάρη. {staff -2} Το ασανσέρ εκτός λειτουργίας και εμείς με καρότσι. {amenities -2}
    2 Accueil glacial, café tiède. {staff -2, breakfast -2} Je ne recommande pas. {satisfaction -2}
    3 Das Personal gibt sich Mühe, {staff +1} das Haus ist aber in die Jahre gekommen. {comfort -2} Hunde kosten 15 Euro pro Nacht. {value 0}
    5 A 60 euro con colazione inclusa non trovi di meglio. {value +3, breakfast 0}
    1 Twee keer de verkeerde sleutel gekregen, stonden we bij vreemden op de kamer. {check_in -3} Wat een zooitje. {satisfaction -3}
    5 Desde la azotea se ve toda la ciudad, una pasada. {amenities +3} Y la ducha de lluvia, gloria bendita. {comfort +3}
    3 ทำเลดี ใกล้รถไฟฟ้า {location +2} ห้องไม่ค่อยเก็บเสียง {noise -2} ราคาพอรับได้ {value +1}
    4 Hanno pensato anche al senza glutine per mia figlia, {breakfast +2, staff +2} molto apprezzato. {satisfaction +2} La strada per arrivarci è stretta. {location -1}
    4 Ferie di lavoro, per così dire. {} Scrivania comoda e connessione che regge le videochiamate. {comfort +2, amenities +2}
    5 On appréhendait un peu vu certains avis, {} eh bien à tort ! {satisfaction +2} Pas un grain de poussière, {cleanliness +3} matelas de rêve. {comfort +3}
    1 Πληρώσαμε πεντάστερο και πήραμε κατασκήνωση. {value -3, satisfaction -3} Το φαγητό δεν τρωγόταν. {breakfast -3}
    3 Liked: Il giardino {amenities +2} Disliked: Le campane ogni quarto d'ora {noise -2}
    4 Pasamos el puente con mis suegros. {} Todo muy limpio y el bufé bastante completo. {cleanliness +2, breakfast +2} Eché en falta un secador decente. {amenities -1}
    2 Im Bad Haare vom Vorgänger, {cleanliness -2} die Dusche setzt alles unter Wasser. {comfort -2} Schade, die Lage am See ist nämlich herrlich. {location +3}
    5 Pousada charmosa, pé na areia. {satisfaction +2, location +3} A tapioca feita na hora é sensacional. {breakfast +3}
    2 Complimenti al fotografo, la stanza sembrava il triplo. {comfort -2} Per fortuna era una notte sola. {satisfaction -2}
    4 Liked: Proximité de la gare, {location +2} personnel souriant {staff +2} Disliked: Pas de clim {comfort -1}
    4 poli kalo ksenodoxeio, {satisfaction +2} katharo kai konta sto metro {cleanliness +2, location +2}
    3 Liked: Vriendelijk personeel {staff +2} Disliked: Kleine badkamer, {comfort -1} lift defect {amenities -2}
    5 Il portiere di notte ci ha trovato una farmacia aperta alle due e ci ha pure accompagnati. {staff +3} Persone così sono rare. {staff +3}
    2 La piscina estaba verde {cleanliness -2, amenities -2} y el spa cerrado sin previo aviso. {amenities -2} Justo por eso lo habíamos elegido. {}
    1 Syf, kiła i mogiła. {cleanliness -3} Grzyb na ścianach. {cleanliness -3} Omijać szerokim łukiem! {satisfaction -3}
    1 Un mariage dans la salle juste en dessous, sono à fond jusqu'à 5h. {noise -3} Aucun geste commercial évidemment. {staff -2, value -1}
    3 Liked: Η τιμή {value +2} Disliked: Φτωχό πρωινό {breakfast -2}
    5 Radtour mit Freunden, zwei Nächte. {} Abschließbarer Fahrradkeller mit Ladestation, {amenities +2} abends ein hervorragender Zwiebelrostbraten. {breakfast +3} Klare Empfehlung. {satisfaction +3}
    3 Albergo datato, {comfort -1} però pulito e con prezzi onesti. {cleanliness +2, value +2}
    4 Liked: Чисто, тихо {cleanliness +2, noise +2} Disliked: Слабый вайфай {amenities -1}
    3 Le code d'entrée ne marchait pas, {check_in -2} la propriétaire est venue en dix minutes et s'est excusée. {staff +2} Le reste est correct. {satisfaction +1}
    5 Liked: La amabilidad de los dueños y la tranquilidad {staff +3, noise +2} Disliked: Por decir algo, la tele es pequeña {amenities -1}
    2 Η αποχέτευση μύριζε όλη μέρα. {cleanliness -2} Το είπαμε και μας έφεραν αποσμητικό χώρου, τέλεια λύση. {staff -2}
    1 Liked: Niente di niente {satisfaction -3} Disliked: Blatte. {cleanliness -3} Proprietario arrogante. {staff -3}
    4 Le petit déjeuner vaut à lui seul le détour, {breakfast +3} viennoiseries du boulanger d'en face. {breakfast +2} Parquet qui grince un peu. {noise -1}
    3 Fiyatına göre idare eder. {value +1} Havuz küçük, {amenities -1} merkeze dolmuşla 15 dakika. {location 0}
    1 Trotz Bestätigung überbucht, {check_in -3} wir standen um Mitternacht auf der Straße. {check_in -3} Eine Frechheit. {satisfaction -3}
    4 Agriturismo immerso negli ulivi, {location +2} olio e vino loro, buonissimi. {breakfast +3} Il telefono non prende ma forse è meglio così. {other 0}
    5 Βγαίνεις από την πόρτα και είσαι στην παλιά πόλη. {location +3} Κοιμηθήκαμε σαν πουλάκια στο κρεβάτι αυτό. {comfort +3} Το συστήνω ανεπιφύλακτα {satisfaction +3}
    3 ni fu ni fa {satisfaction 0}
    2 Liked: La piscine {amenities +2} Disliked: L'attente à l'enregistrement, {check_in -2} la nourriture {breakfast -2}
    4 Lekker centraal en toch rustig. {location +2, noise +2} Koffieapparaat op de kamer is een plus. {amenities +1}
    2 Il wifi esiste solo sul cartello. {amenities -2} La cassaforte non si apriva, il frigo era caldo. {amenities -2} Tre stelle regalate. {satisfaction -2}
    4 房间宽敞，{comfort +2} 有免费洗衣房和健身房，{amenities +2} 就是周边吃饭的地方不多。{location -1}
    1 Κλείσαμε μήνες πριν και μας έστειλαν σε άλλο κτίριο, δήθεν συνεργαζόμενο. {check_in -3} Υπόγειο με μούχλα. {comfort -3, cleanliness -3} Απαράδεκτοι. {satisfaction -3}
    5 au top {satisfaction +3}
    4 Liked: Sauberkeit und Frühstücksbuffet {cleanliness +2, breakfast +2} Disliked: Parkgebühr {value -1}
    1 Pedí una manta a las diez de la noche y sigo esperándola. {staff -2} Un frío que pelaba, {comfort -3} el radiador de adorno. {comfort -2} No vuelvo ni regalado. {satisfaction -3}
    3 Premetto che viaggio molto e non sono uno che si lamenta. {} L'accettazione è stata rapida, {check_in +2} la ragazza molto carina nei modi. {staff +2} La camera però dava su un muro {comfort -1} e sopra l'armadio c'era un dito di polvere. {cleanliness -2} Di notte silenzio, {noise +2} la mattina caffè della macchinetta imbevibile. {breakfast -2} Con venti euro in meno sarebbe giusto. {value -1}
    4 Liked: 朝食のパンが美味しい {breakfast +2} Disliked: 特になし {satisfaction +1}
    3 Μικρό αλλά λειτουργικό δωμάτιο. {comfort +1} Ακούγονται τα μηχανάκια από τον δρόμο. {noise -1}
    2 Perdu au fond d'une zone industrielle, rien pour manger à pied. {location -2} Serviettes rêches et trouées. {comfort -2} Au moins c'est pas ruineux. {value +1}
    5 Soggiorno perfetto {satisfaction +3} grazie di cuore {satisfaction +2}
    4 Nos guardaron las maletas todo el día {staff +2} y nos dejaron salir a las dos. {check_in +2} El baño pide una reforma. {comfort -1}
    2 พนักงานหน้าบึ้ง {staff -2} รอเช็คอินเกือบชั่วโมง {check_in -2} อาหารเช้าก็งั้นๆ {breakfast -1}
    3 Kann man machen, muss man aber nicht. {satisfaction 0} Die Straßenbahn hält vor der Tür, {location +2} und das hört man auch. {noise -2}
    5 Liked: Η φιλοξενία, η πισίνα, το φαγητό {staff +3, amenities +2, breakfast +2} Disliked: Δεν βρήκα κάτι {satisfaction +2}
    1 Un préservatif usagé sous le lit. {cleanliness -3} Je crois que tout est dit. {}
    4 Liked: Letto comodissimo {comfort +3} Disliked: Ztl, difficile arrivarci in auto {location -1}
    1 Honderd euro schoonmaakkosten erbij {value -3} terwijl de vloer plakte toen we binnenkwamen. {cleanliness -2} Oplichters. {satisfaction -3}
    3 A cama é boa, {comfort +2} mas ouve-se tudo do corredor. {noise -2} Estacionamento na rua. {amenities 0}
    4 Ήμουν για δουλειά. {} Γρήγορο check in, γρήγορο ίντερνετ, {check_in +2, amenities +2} δεν ζητάω κάτι άλλο. {satisfaction +2}
    2 Tutta la notte una gita scolastica a correre nei corridoi {noise -3} e dalla reception nessuno ha mosso un dito. {staff -2}
    5 Qué maravilla de sitio, {satisfaction +3} solo se oyen los pájaros. {noise +3} La cena degustación, espectacular. {breakfast +3}
    3 Liked: Le prix {value +2} Disliked: Toilettes sur le palier {comfort -2}
    5 Właścicielka przemiła, {staff +3} pierogi na kolację mistrzostwo świata. {breakfast +3} Do szlaku pięć minut. {location +2}
    2 Das Buffet war um neun leergefegt und wurde nicht aufgefüllt. {breakfast -2} Klebrige Tische. {cleanliness -2} Die Betten waren in Ordnung. {comfort +1}
    3 La città è splendida e si mangia bene ovunque. {other +2} L'hotel fa il suo, niente di più. {satisfaction +1}
    2 Πανάκριβο για αυτό που προσφέρει. {value -3} Ακόμα και τις ξαπλώστρες τις χρεώνουν έξτρα. {value -2}
    5 Ma mère se déplace difficilement {} et ils lui ont trouvé d'eux-mêmes une chambre au rez-de-chaussée. {staff +3} Séjour parfait. {satisfaction +3}
    1 Обещали первую линию, а до пляжа полчаса в гору. {location -3} Горячей воды не было три дня. {comfort -3} Отпуск испорчен. {satisfaction -3}
    4 Liked: Desayuno y limpieza {breakfast +2, cleanliness +2} Disliked: El parking es muy estrecho {amenities -1}
    1 Ci hanno addebitato un minibar mai toccato {value -3} e alle nostre proteste ci hanno dato dei bugiardi. {staff -3}
    3 Το κτίριο είναι παλιό αρχοντικό με έξι δωμάτια. {} Όμορφη αυλή, {amenities +2} αλλά το μπάνιο θέλει ανακαίνιση {comfort -1} και λίγο καλύτερο τρίψιμο. {cleanliness -1}
    2 Franchement déçue. {satisfaction -2} Lit double = deux matelas qui s'écartent, {comfort -2} rideaux qui n'occultent rien. {comfort -1}
    4 Unkomplizierte Schlüsselübergabe, {check_in +2} alles da, was man braucht. {amenities +2} Fairer Preis. {value +2}
    5 Her yer tertemizdi, {cleanliness +3} çocuklar kaydıraklara bayıldı. {amenities +3} Seneye yine buradayız. {satisfaction +3}
    5 Liked: Vista lago, silenzio, cortesia {comfort +3, noise +2, staff +2} Disliked: Assolutamente nulla {satisfaction +3}
    2 Media hora peleándome con la maquinita de entrada porque no leía el DNI. {check_in -2} El barrio, de noche, da cosa. {location -2}
    5 Heerlijk geslapen, {comfort +2} brandschoon {cleanliness +3} en wat een ontbijt zeg. {breakfast +3} Aanrader! {satisfaction +3}
    4 Jamais eu aussi peu de bruit dans un hôtel d'aéroport. {noise +3} La navette pourrait passer plus souvent. {amenities -1}
    1 Liked: Μόνο η θέα {comfort +1} Disliked: Κοριοί. {cleanliness -3} Κανείς δεν ενδιαφέρθηκε. {staff -3}
    4 pulito comodo economico {cleanliness +2, comfort +2, value +2}
    1 到店说没房了，明明提前一周就订好了。{check_in -3} 经理态度极其恶劣。{staff -3} 大家避雷。{satisfaction -3}
    1 Liked: Nichts {satisfaction -3} Disliked: Schimmel, Lärm, Preis {cleanliness -3, noise -2, value -2}
    3 Está a 3 km del aeropuerto. {location 0} La cama bien, {comfort +1} el desayuno flojito para costar 14 euros. {breakfast -1, value -1}
    4 Εξυπηρετικότατα παιδιά, μας βρήκαν ταξί στις 4 το πρωί. {staff +3} Τα μαξιλάρια λίγο σκληρά. {comfort -1}
    1 Le plafond de la salle de bain fuyait sur nos affaires. {comfort -3} On nous a tendu un seau. {staff -2} 210 € la nuit, merci bien. {value -3}
    2 Liked: Il mare vicino {location +2} Disliked: Cibo da mensa, {breakfast -2} animazione assordante fino all'una {noise -2}
    2 写真と全然違いました。{other -2} 浴槽にカビがあり、{cleanliness -2} この値段は高すぎます。{value -2}
    4 Jolie maison, hôtes discrets et disponibles. {satisfaction +2, staff +2} Dommage qu'ils ne prennent pas la carte. {other -1}
    5 Καλύτερο κι από τις φωτογραφίες! {satisfaction +3} Το τζακούζι στη βεράντα όλα τα λεφτά. {amenities +3}
    5 Llegamos empapados del Camino {} y nos lavaron y secaron la ropa sin cobrarnos. {staff +3, value +2} Gente así da gusto. {staff +3}
    4 Comodo per chi deve andare in ospedale, è proprio di fronte. {location +2} Signora discreta e comprensiva. {staff +2}
    3 Pool schön, aber eiskalt. {amenities -1} Das Essen wiederholt sich nach drei Tagen. {breakfast -1} Die Kellner sind flink und gut gelaunt. {staff +2}
    5 Liked: ใกล้หาดมาก สระว่ายน้ำสวย {location +3, amenities +2} Disliked: ไม่มีเลยค่ะ {satisfaction +2}
    2 Pas vraiment ce qu'on appelle propre. {cleanliness -2} Pas vraiment aimables non plus. {staff -2}
    2 Het zogenaamde wellnesscentrum is één sauna in de kelder. {amenities -2} Veel te duur voor wat je krijgt. {value -2}
    3 εντάξει για ένα βράδυ {satisfaction +1}
    1 Riscaldamento spento a dicembre, acqua gelida. {comfort -3} Una stella perché zero non si può. {satisfaction -3}
    2 Liked: Poco {satisfaction -2} Disliked: Ruido de la discoteca, {noise -3} toallas sucias {cleanliness -2}
    5 Liked: Le rooftop, les cocktails {amenities +3, breakfast +2} Disliked: Rien à signaler {satisfaction +2}
    4 Ótimo custo-benefício, {value +3} check-in sem burocracia. {check_in +2} O ar faz um pouco de barulho. {noise -1}
    5 Non si sente volare una mosca {noise +3} eppure sei dietro al duomo. {location +3} Bagno enorme con vasca. {comfort +2}
    3 Beaucoup de potentiel mais le service ne suit pas, {staff -2} vingt minutes pour avoir un café. {staff -1, breakfast -1} Le parc est superbe. {amenities +3}
    2 Liked: Το πάρκινγκ {amenities +1} Disliked: Φασαρία από τον διάδρομο, {noise -2} το κλιματιστικό έσταζε {comfort -2}
    4 Hostal sencillo, sin lujos, {comfort 0} pero se puede comer en el suelo de lo limpio que está. {cleanliness +3} Por 45 euros qué más quieres. {value +2}
    5 Vom Empfang bis zum Zimmermädchen alle ausgesprochen herzlich. {staff +3} So geht Urlaub. {satisfaction +3}
    2 Zameldowanie trwało wieki, {check_in -2} winda nie działała, {amenities -2} a w pokoju duszno jak w saunie. {comfort -2}
    3 Liked: Prezzo {value +2} Disliked: Bagno cieco, cuscini piatti {comfort -1}
    1 Quartier glauque, ça deale devant l'entrée. {location -3} Draps douteux. {cleanliness -2} Plus jamais {satisfaction -3}
    4 Η ταβέρνα του ξενώνα έχει φοβερά μαγειρευτά. {breakfast +3} Ζεστά δωμάτια με τζάκι. {comfort +2} Ο δρόμος για να φτάσεις θέλει προσοχή. {location -1}
    3 Op zich netjes. {cleanliness +1} Inchecken gaat via een zuil, {check_in 0} ik miste een mens achter de balie. {staff -1}
    1 Self check-in da incubo: codice sbagliato, un'ora sotto la pioggia {check_in -3} e telefono staccato. {staff -3}
    1 Todo incluido, dicen. {} Garrafón, pizza recalentada y colas eternas en el comedor. {breakfast -3} Dinero tirado. {value -3}
    5 Хозяйка встретила как родных, {staff +3} сырники по утрам просто объедение. {breakfast +3} Спасибо за отдых! {satisfaction +3}
    4 Liked: Chambre spacieuse et très propre {comfort +2, cleanliness +3} Disliked: Wifi faiblard au 3e {amenities -1}
    1 Το χειρότερο που έχω μείνει ποτέ. {satisfaction -3} Τρίχες στην μπανιέρα, αποτσίγαρα στο μπαλκόνι. {cleanliness -3}
    2 Liked: Der Ausblick {comfort +2} Disliked: Langes Warten beim Check-in, {check_in -2} lieblos zubereitetes Essen {breakfast -2}
    4 Deposito sci riscaldato e navetta per gli impianti ogni dieci minuti. {amenities +2} Canederli ottimi. {breakfast +2} In camera fin troppo caldo. {comfort -1}
    2 Odada sigara kokusu vardı, {cleanliness -2} yatak çökmüş. {comfort -2} Bu paraya çok daha iyisi bulunur. {value -2}
    5 Des lits comme des nuages {comfort +3} et une addition toute douce, {value +2} que demander de plus {satisfaction +2}
    3 Liked: Cerca de la playa {location +2} Disliked: Mobiliario anticuado {comfort -1}
    3 Καλοί άνθρωποι, {staff +2} παλιές εγκαταστάσεις. {amenities -1} Με λίγη φροντίδα θα ήταν πολύ καλύτερο. {satisfaction -1}
    2 Merendine confezionate e succo annacquato, questa sarebbe la ricca colazione. {breakfast -2} Parcheggio pieno già alle cinque. {amenities -2}
    3 性价比还行，{value +1} 卫生一般般，{cleanliness -1} 临街晚上有点吵。{noise -1}
    2 On nous a réclamé de repayer une chambre déjà réglée en ligne, {check_in -2} quarante minutes de discussion. {check_in -2} La chambre en elle-même est bien. {comfort +2}
    4 Gutes Stadthotel ohne Schnickschnack. {satisfaction +2} Bei geschlossenem Fenster hört man vom Verkehr nichts. {noise +2} Der Fitnessraum ist eher ein Witz. {amenities -1}
    5 Era mi cumpleaños {} y me encontré una tarta y una nota escrita a mano. {staff +3} Un finde inolvidable. {satisfaction +3}
    5 Liked: L'accoglienza e le torte fatte in casa {staff +3, breakfast +3} Disliked: Essere rimasti solo due giorni {satisfaction +2}
    5 Τιμή απίστευτη για τέτοια ποιότητα. {value +3} Μοσχοβολούσαν τα πάντα. {cleanliness +3}
    3 Liked: 駅直結 {location +3} Disliked: ベッドが硬い、{comfort -2} エレベーターがなかなか来ない {amenities -1}
    3 ca passe pour une nuit {satisfaction +1} mais prevoyez des boules quies {noise -2}
    5 Liked: De rust, het uitzicht, de sauna {noise +2, comfort +2, amenities +2} Disliked: Niks {satisfaction +2}
    1 Sparito un braccialetto dalla stanza. {other -3} Il direttore non si è nemmeno degnato di riceverci. {staff -3} Abbiamo sporto denuncia. {}
    2 El wifi no llegaba a la habitación y yo iba a teletrabajar. {amenities -2} Amables, pero no resolvieron nada. {staff -1}
    2 Δίπλα ακριβώς στην εθνική, νταλίκες όλη νύχτα. {noise -3, location -1} Καθαρό ήταν, δεν λέω. {cleanliness +1}
    1 Liked: Nada mesmo {satisfaction -3} Disliked: Baratas, lençóis encardidos {cleanliness -3}
    4 Riad plein de charme au cœur de la médina. {satisfaction +2, location +2} Tajine délicieux. {breakfast +3} Pas facile à trouver la première fois. {location -1}
    1 Die Klimaanlage klang wie ein Traktor und kühlte null. {noise -3, comfort -3} Zimmerwechsel nur gegen Aufpreis, {value -2, staff -2} vielen Dank auch. {satisfaction -2}
    4 Meglio del quattro stelle dove eravamo l'anno scorso, {satisfaction +2} e si spende meno. {value +2}
    3 สะอาดดี {cleanliness +2} แต่ไกลจากตัวเมืองไปนิด {location -1} ไวไฟช้า {amenities -1}
    2 Liked: Pas grand-chose {satisfaction -2} Disliked: Odeur de tabac froid, {cleanliness -2} sommier cassé {comfort -2}
    4 Κανένα παράπονο από την καθαριότητα. {cleanliness +2} Μας έδωσαν το δωμάτιο νωρίτερα. {check_in +2} Ένας βραστήρας θα βόλευε. {amenities -1}
    4 muy bien todo {satisfaction +2}
    3 La tassa di soggiorno si paga a parte in contanti. {value 0} Stanza dignitosa, {comfort +1} un po' fuori mano. {location -1}
    4 Liked: Śniadania, obsługa {breakfast +2, staff +2} Disliked: Nic {satisfaction +2}
    5 Enregistrement en deux minutes, {check_in +2} piscine chauffée rien que pour nous, {amenities +3} les enfants en parlent encore. {satisfaction +3}
    3 Ich war zur Fortbildung dort. {} Sauber war es, {cleanliness +2} gemütlich eher nicht. {comfort -1}
    1 Liked: Ότι φύγαμε {satisfaction -3} Disliked: Η συμπεριφορά του υπευθύνου, {staff -3} οι κρυφές χρεώσεις {value -3}
    5 Piscina a sfioro da cartolina, {amenities +3} lettini sempre liberi, {amenities +2} e lo chef merita un applauso. {breakfast +3}
    2 Eten was lauw en smakeloos {breakfast -2} en de bediening keek liever de andere kant op. {staff -2} De omgeving is prachtig, dat wel. {location +2}
    3 La cosa empezó mal porque no encontraban la reserva, {check_in -2} aunque la jefa de recepción lo arregló con mucha mano izquierda. {staff +2} La habitación era grande {comfort +2} pero con pelusas en las esquinas. {cleanliness -1} El primer día fuimos al museo y el segundo de compras, {} todo queda a mano. {location +2} Del desayuno salvo la tortilla y poco más. {breakfast -1} No sé si repetiría. {satisfaction -1}
    3 Обычная гостиница, переночевать можно. {satisfaction +1} Слышимость приличная. {noise -2} Парковка во дворе. {amenities 0}
    1 Annulé par l'hôtel la veille du réveillon, sans explication. {check_in -3} Honteux. {satisfaction -3}
    2 Liked: La posizione e basta {location +2} Disliked: Rumore, polvere, prezzo {noise -2, cleanliness -2, value -2}
    5 Δέκα με τόνο! {satisfaction +3} Ηρεμία, πράσινο και χαμογελαστοί οικοδεσπότες. {noise +2, location +2, staff +3}
    4 Liked: Boxspringbett, Regendusche {comfort +3} Disliked: Etwas abgelegen {location -1}
    4 Giriş işlemleri çok hızlıydı, {check_in +2} oda geniş ve ferah. {comfort +2} İnternet ara ara koptu. {amenities -1}
    3 Les tarifs sont affichés à l'entrée, {value 0} le ménage est fait un jour sur deux. {cleanliness 0} Buffet honnête, sans plus. {breakfast +1}
    2 Doccia che passa da bollente a ghiacciata, {comfort -2} asciugamani che sanno di fritto. {cleanliness -2} Il sorriso della cameriera non basta. {staff +1, satisfaction -2}
    1 Chinches. {cleanliness -3} Acabé en urgencias. {} Ni se les ocurra alojarse acá. {satisfaction -3}
    3 Στο πρωινό γινόταν χαμός, δεν έβρισκες τραπέζι. {breakfast -2} Η παραλία όμως στα δέκα βήματα. {location +3}
    5 Liked: 服务贴心，早餐丰盛，泳池很棒 {staff +3, breakfast +2, amenities +2} Disliked: 没有 {satisfaction +2}
    4 Bonne surprise, {satisfaction +2} on ne s'attendait pas à une telle insonorisation à ce prix. {noise +2, value +2}
    4 Design pulito e moderno, {comfort +2} forse un po' freddo. {comfort -1} Al bar fanno un ottimo spritz. {breakfast +2}
    2 Zwei Sterne nur wegen der netten Azubine. {staff +1} Ansonsten: Staub, Spinnweben, wackelige Möbel. {cleanliness -2, comfort -2}
    5 Liked: Todo, en especial el spa {satisfaction +3, amenities +3} Disliked: Nada que objetar {satisfaction +2}
    2 Μας πίεζαν να αδειάσουμε το δωμάτιο από τις δέκα ενώ η κράτηση έλεγε δώδεκα. {check_in -2} Καθόλου επαγγελματικό. {staff -2}
    1 Buffet infect, des mouches partout sur les plats. {breakfast -3, cleanliness -3} Toute la famille malade. {breakfast -3} Économisez votre argent. {satisfaction -3}
    4 Voor deze prijs echt niks op aan te merken. {value +2} Tram stopt om de hoek. {location +2}
    1 フロントの対応が最悪。{staff -3} 禁煙で予約したのに喫煙室にされました。{check_in -3} 二度と泊まりません。{satisfaction -3}
    3 Liked: Staff giovane e disponibile {staff +2} Disliked: Ascensore lentissimo, palestra chiusa {amenities -2}
    4 Liked: Ευρύχωρο δωμάτιο, ωραίο μπαλκόνι {comfort +2} Disliked: Η ανηφόρα μέχρι εκεί {location -1}
    5 Troisième séjour et toujours aussi bien. {satisfaction +3} Le patron se souvenait même du nom de notre chien. {staff +3}
    2 Lindo lugar pero re caro, {satisfaction +1, value -2} la pileta sucia {cleanliness -2, amenities -1} y el desayuno pobrísimo. {breakfast -2}
    5 Mehr Ruhe geht nicht. {noise +3} Vom Balkon schaut man direkt auf die Gipfel, {comfort +3} und die Wanderwege beginnen am Haus. {location +3}
    1 Soldi buttati. {value -3} Piscina chiusa, ristorante chiuso, bar chiuso, {amenities -3} aperta solo la cassa. {value -2}
    4 Fomos em lua de mel. {} Quarto lindo com vista para o rio, {comfort +3} só achei o restaurante carote. {value -1}
    3 Liked: Petit déj {breakfast +2} Disliked: Déco vieillotte, {comfort -1} loin du centre {location -1}
    1 Τρεις μέρες χωρίς νερό και ούτε μία συγγνώμη. {comfort -3, staff -3} Τα λεφτά βέβαια τα πήραν όλα. {value -2}
    5 eccezionale {satisfaction +3}
    4 Impecable la limpieza, correcto el trato. {cleanliness +3, staff +1} Estaría bien que abrieran el comedor antes de las ocho. {breakfast -1}
    3 Standard taki sobie, {comfort -1} ale za tę cenę nie ma co narzekać. {value +1}
    2 Le frigo ronronne, la tuyauterie cogne, les portes claquent. {noise -2} Trois heures de sommeil avant mon entretien. {noise -2}
    3 Liked: Preis {value +2} Disliked: Kein Aufzug, {amenities -1} winziges Bad {comfort -2}
    5 Το μωρό ανέβασε πυρετό {} και μας έφεραν γιατρό μέσα σε μισή ώρα. {staff +3} Δεν θα το ξεχάσουμε. {staff +3}
    2 Camera senza finestra, venduta come deluxe. {comfort -3} Per carità, centralissimo, {location +2} ma non ci rimetto piede. {satisfaction -2}
    1 Liked: Helemaal niets {satisfaction -3} Disliked: Onbeschofte eigenaar, {staff -3} vieze douche {cleanliness -2}
    2 Заселения ждали два часа, {check_in -2} бассейн закрыт на ремонт, {amenities -2} цены при этом как в сезон. {value -2}
    4 À deux pas des plages, {location +2} bornes de recharge sur le parking. {amenities +2} Accueil un peu expéditif. {staff -1}
    4 Αξιοπρεπέστατο και οικονομικό. {satisfaction +2, value +2}
    5 Camas enormes, sábanas suavísimas, {comfort +3} hacía años que no dormía del tirón. {comfort +3}
    4 C'era un problema con la prenotazione {check_in -1} risolto in un attimo con un upgrade. {check_in +2, staff +2} Bravi. {satisfaction +2}
    1 Réveillés à 8h par la femme de chambre entrée sans frapper, {staff -3} qui n'a d'ailleurs rien nettoyé. {cleanliness -2} Nul. {satisfaction -3}
    3 Liked: Ησυχία {noise +2} Disliked: Μακριά από όλα {location -2}
    1 Abzocke pur. {value -3} Neun Euro für eine Flasche Wasser, Kurtaxe doppelt berechnet. {value -3}
    5 คุ้มราคามาก {value +3} เจ้าของใจดี {staff +2} กลางคืนเงียบสงบ {noise +2} แนะนำเลยครับ {satisfaction +3}
    2 Liked: La fachada {other +1} Disliked: La espera para entrar, {check_in -2} la ducha sin presión {comfort -2}
    3 Volo cancellato, ci ha mandati qui la compagnia. {} Cena fredda, {breakfast -2} letto meglio del previsto. {comfort +1}
    5 Liked: Propreté irréprochable, {cleanliness +3} emplacement idéal {location +3} Disliked: Néant {satisfaction +2}
    2 Το δίκλινο ήταν στην ουσία αποθήκη με δύο ράντζα. {comfort -3} Τουλάχιστον ο καφές πινόταν. {breakfast +1}
    3 Gewoon oké. {satisfaction +1} Bed wat aan de zachte kant, {comfort -1} wifi deed het prima. {amenities +2}
    5 Host premurosa, ci ha riempiti di consigli su calette e trattorie. {staff +3} Tutto brillava. {cleanliness +3} Ci torneremo a settembre. {satisfaction +3}
    3 Liked: Konum {location +2} Disliked: Kahvaltı zayıf, {breakfast -2} banyo dar {comfort -1}
    4 Séminaire d'entreprise de deux jours. {} Salles bien équipées, {amenities +2} repas soignés, {breakfast +2} un peu d'embouteillage au moment de rendre les clés. {check_in -1}
    4 Sehr kinderfreundlich, {other +2} Spielplatz und Hallenbad top. {amenities +3} Abends im Speisesaal etwas laut. {noise -1}
    1 Το πρωινό είχε μουχλιασμένο ψωμί. {breakfast -3} Όταν το έδειξα, ο σερβιτόρος γέλασε. {staff -3} Ούτε δωρεάν δεν ξαναπάω. {satisfaction -3}
    3 Bien situado, mal insonorizado. {location +2, noise -2}
    1 Liked: Il momento di andarsene {satisfaction -3} Disliked: Odore di fogna, {cleanliness -3} cantiere sotto la finestra {noise -3}
    4 入住退房都很快，{check_in +2} 房间干净，{cleanliness +2} 空调要是再给力点就好了。{comfort -1}
    2 Pour un quatre étoiles, ni peignoir, ni minibar, ni bagagerie. {amenities -2} Le tarif, lui, est bien quatre étoiles. {value -2}
    5 Ξυπνάς και βλέπεις το ηφαίστειο από το κρεβάτι. {comfort +3} Ακριβό, αλλά αξίζει μέχρι το τελευταίο ευρώ. {value +2}
    2 In sette giorni mai cambiate le lenzuola. {cleanliness -2} La spiaggia a 200 metri è in realtà oltre la statale e la ferrovia. {location -2}
    5 Liked: Das Abendmenü, die Gastgeberfamilie {breakfast +3, staff +3} Disliked: Gar nichts {satisfaction +2}
    4 El cuarto estaba padrísimo {comfort +3} y los meseros súper atentos. {staff +3} Lo malo fue el sargazo, pero eso no es culpa de ellos. {other -1}
    5 スタッフの笑顔に癒されました。{staff +3} 掃除も行き届いていて、{cleanliness +2} この料金なら大満足です。{value +3, satisfaction +3}
    3 Ni bon ni mauvais, un hôtel de chaîne. {satisfaction 0} Le tram est à 300 m. {location 0}
    2 Liked: Το μπαρ της πισίνας {amenities +2} Disliked: Η αναμονή στο check in, {check_in -2} η καθαριότητα {cleanliness -2}
    4 Buona base per girare la zona. {location +2} Aggiungerei qualche gancio in bagno e una luce sul comodino. {comfort -1}
    5 We komen hier al jaren {} en het verveelt nooit. {satisfaction +3} Zo de duinen in vanaf het terras. {location +3}
    1 Arrivés à 21h05, réception fermée à 21h, nuit dans la voiture. {check_in -3} Et facturée, bien sûr. {value -3}
    3 Liked: A piscina {amenities +2} Disliked: Demora no check-in, {check_in -2} café da manhã repetitivo {breakfast -1}
    1 El recepcionista, un borde de cuidado. {staff -3} Pedimos la hoja de reclamaciones y se negó a dárnosla. {staff -3}
    4 Περάσαμε όμορφα, {satisfaction +2} αν και τα κοκόρια του γείτονα δεν συμφωνούν με τον πρωινό ύπνο. {noise -1}
    5 Liked: Centro benessere, cucina {amenities +3, breakfast +3} Disliked: Non saprei proprio {satisfaction +2}
    2 Das WLAN kostet extra und funktioniert dann nicht mal. {value -2, amenities -2} Nicht mehr zeitgemäß. {satisfaction -2}
    1 Rezerwacja zniknęła z systemu, {check_in -3} zaliczki nie oddali. {value -3} Dramat. {satisfaction -3}
    5 Cabane perchée au milieu des chênes, {location +2} panier du matin hissé à la corde et plein de bonnes choses. {breakfast +3} Magique ! {satisfaction +3}
    3 Personale a giorni alterni gentile o scocciato. {staff -1} Sulla pulizia niente da dire. {cleanliness +2}
    3 Η τιμή περιλαμβάνει πρωινό και θέση στάθμευσης. {value 0, breakfast 0, amenities 0} Το στρώμα έχει φάει τα ψωμιά του. {comfort -2} Κατά τα άλλα καλά. {satisfaction +1}
    4 Liked: Silencioso, buen colchón {noise +2, comfort +2} Disliked: Pocos enchufes {comfort -1}
    2 Liked: L'hôtesse d'accueil {staff +2} Disliked: Joints noirs dans la douche, {cleanliness -2} chaleur étouffante {comfort -2}
    4 Всё понравилось, {satisfaction +2} до центра пешком минут десять. {location +2} Не хватило чайника в номере. {amenities -1}
    1 Maleducati come pochi {staff -3} e pure cari. {value -2}
    3 Beim Auschecken stimmte die Rechnung nicht, {check_in -1} wurde aber ohne Diskussion korrigiert. {staff +1} Zimmer zweckmäßig. {comfort +1}
    5 Σπιτικές μαρμελάδες, φρέσκος χυμός, τηγανίτες {breakfast +3} και ένας κήπος να μη θες να φύγεις. {amenities +3}
    4 Je recommande sans hésiter pour un week-end à deux. {satisfaction +2} Demandez côté cour, c'est bien plus tranquille. {noise +1}
    4 Liked: Gratis parkeren, snelle check-in {amenities +2, check_in +2} Disliked: Slappe koffie {breakfast -1}
    2 Olía a humedad nada más abrir la puerta {cleanliness -2} y el wifi iba a pedales. {amenities -2} Esperaba más por las opiniones. {satisfaction -2}
    2 Il prezzo è raddoppiato rispetto all'anno scorso, {value -2} il buffet si è dimezzato. {breakfast -2} Che delusione. {satisfaction -2}
    1 Yemekler berbat, {breakfast -3} havuzun suyu bulanık. {cleanliness -2, amenities -2} Kesinlikle tavsiye etmiyorum. {satisfaction -3}
    3 La région est magnifique et les gens adorables. {other +2} L'auberge, elle, mériterait un coup de peinture. {comfort -1}
    1 Ακύρωσαν την κράτηση Δεκαπενταύγουστο ενώ ήμασταν ήδη στο πλοίο. {check_in -3} Ανεύθυνοι. {staff -3}
    5 Hatte nach den Bewertungen wenig erwartet {} und wurde positiv überrascht. {satisfaction +2} Frisch renoviert und kein Krümel zu finden. {comfort +2, cleanliness +3}
    4 Liked: Check-in automatico facilissimo {check_in +3} Disliked: Scale ripide senza ascensore {amenities -1}
    2 ผ้าปูมีคราบ ห้องน้ำเหม็น {cleanliness -3} แพงเกินไป {value -2} ดีแค่วิว {comfort +1}
    5 Mejor ubicado imposible, sales y tienes la catedral. {location +3} Y tirado de precio. {value +3}
    1 Liked: Absolument rien {satisfaction -3} Disliked: Cafards, {cleanliness -3} prix exorbitant {value -3}
    4 Το γυμναστήριο μικρό αλλά με καινούργια μηχανήματα. {amenities +1} Η υποδοχή πάντα πρόθυμη. {staff +2} Θα το ξαναέκλεινα. {satisfaction +2}
    5 Arrivati con tre ore di anticipo e la stanza era già pronta. {check_in +3} Materasso e cuscini da portarseli a casa. {comfort +3}
    2 房间又小又暗，{comfort -2} 停车还要另收五十，{value -1, amenities -1} 不会再来了。{satisfaction -2}
    2 Le sauna est en supplément, le parking aussi, les serviettes aussi. {value -2} On a l'impression d'être des vaches à lait. {value -2}
    1 Liked: Die Abreise {satisfaction -3} Disliked: Partygäste bis vier Uhr früh, {noise -3} Nachtportier nicht auffindbar {staff -2}
    3 Viajé sola por unas oposiciones. {} El escritorio sirve, {comfort +1} los portazos a medianoche no ayudan. {noise -2}
    2 Μυρμήγκια στο κομοδίνο, {cleanliness -2} wifi μόνο στη ρεσεψιόν. {amenities -2} Περίμενα πολύ περισσότερα. {satisfaction -2}
    3 carino ma caro {satisfaction +1, value -2}
    2 Om zes uur wakker van de vuilniswagen en de keuken. {noise -2} Matras met een kuil erin. {comfort -2}
    5 Personnel d'une gentillesse rare, chambre impeccable, dîner raffiné. {staff +3, cleanliness +3, breakfast +3}
    4 Liked: 静かでよく眠れた {noise +2} Disliked: コンビニが遠い {location -1}
    1 Ho trovato unghie tagliate sul comodino. {cleanliness -3} Ho dormito vestita. {cleanliness -2} E hanno il coraggio di chiedere 130 euro. {value -3}
    5 Liked: Τοποθεσία, άνεση, εύκολη άφιξη {location +2, comfort +2, check_in +2} Disliked: Τπτ {satisfaction +2}
    4 Los peques disfrutaron un montón con los toboganes. {amenities +3} Comida variada y rica, {breakfast +2} aunque las bebidas van aparte. {value -1}
    3 Chambre familiale un peu juste pour quatre. {comfort -1} Les crêpes du matin ont sauvé l'ambiance. {breakfast +2}
    4 passt alles {satisfaction +2}
    2 Muito barulho de madrugada {noise -2} e a internet não funcionava. {amenities -2} Salva-se a simpatia da senhora da limpeza. {staff +2}
    4 Non è certo regalato {value -1} ma la terrazza sui tetti ripaga di tutto. {amenities +3}
    3 Μέτρια πράγματα. {satisfaction -1} Βολεύει μόνο αν έχεις πρωινή πτήση. {location +1}
    4 Liked: Arrivée autonome bien expliquée {check_in +2} Disliked: Un peu de poussière sous le lit {cleanliness -1}
    1 Nos retuvieron 200 euros de fianza por una mancha que ya estaba. {value -3, cleanliness -1} Sinvergüenzas. {staff -3}
    2 Liked: Parcheggio {amenities +1} Disliked: Colazione misera, {breakfast -2} reception sempre deserta {staff -2}
    5 Czyściutko, pachnąco, łóżka mega wygodne. {cleanliness +3, comfort +3} Polecam z całego serca {satisfaction +3}
    2 Als Wellnesshotel beworben, {} dann ist das Dampfbad kalt und der Ruheraum eine Baustelle. {amenities -3} Einen Nachlass gab es nicht. {value -2}
    4 Ευχάριστη διαμονή, {satisfaction +2} το παράπονό μου μόνο ότι η κουρτίνα του μπάνιου ήθελε πλύσιμο. {cleanliness -1}
    1 Alarme incendie trois fois dans la nuit {noise -3} et pas un employé dans le bâtiment. {staff -3} C'est dangereux. {other -3}
    3 Liked: Ligging bij het station {location +2} Disliked: Prijs van het ontbijt {value -2}
    5 Masseria da favola, {satisfaction +3} mozzarelle fatte davanti a noi a colazione, {breakfast +3} e la sera una pace assoluta. {noise +3}
    5 Entrada rapidísima y sin papeleo, {check_in +3} dejamos el coche en su garaje y a disfrutar. {amenities +2} Recomendable 100% {satisfaction +3}
    1 Liked: Ничего {satisfaction -3} Disliked: Хамство, грязь, холод в номере {staff -3, cleanliness -3, comfort -2}
    5 Μείναμε δύο νύχτες και κλείσαμε επιτόπου άλλες τρεις. {satisfaction +3}
    4 Pas donné mais on en a pour son argent. {value +1} Hammam très agréable après le ski. {amenities +2}
    4 Sakin, kafa dinlemelik bir yer. {noise +2} İşletmeci çift çok ilgili. {staff +3} Yolu biraz bozuk. {location -1}
    3 Die Wirtin ist etwas ruppig, {staff -1} ihre Semmeln und die Marmelade sind dafür erstklassig. {breakfast +3}
    1 Aria condizionata rotta con 38 gradi. {comfort -3} Domani viene il tecnico, ci hanno detto per cinque giorni. {staff -3}
    2 Ωραίο λόμπι, {amenities +1} αλλά μέχρι εκεί. {satisfaction -2} Ακούγαμε το ροχαλητό του διπλανού. {noise -2}
    2 Ducharse sin inundar el baño es misión imposible. {comfort -2} Y lejos de cualquier parada de bus. {location -2}
    2 Le chef a dû oublier le sel, et le four. {breakfast -2} Cadre joli, {location +1} note salée en revanche. {value -2}
