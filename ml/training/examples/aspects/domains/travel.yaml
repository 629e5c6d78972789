# Model-written. `tuned_examples.py` describes the format.
hotel:
  satisfaction:
    about: The guest's overall verdict on the stay
    nouns: hotel | stay | place | property | resort | inn
    good: already booked for next year | I would not stay anywhere else in town | a real find | I have stayed in far worse at twice the stars | we extended by two nights
    bad: stay somewhere else | nothing like the photos | more of a two star than a four | it has seen better days | we moved to another hotel the next morning | it ruined our anniversary | I would sleep in the car first
    none: we stayed three nights in June | my wife and I were in town for a wedding | I booked through a travel site | this was our second visit to the city | we arrived by train in the afternoon | I was there on business | we had read mixed reviews before we went | the hotel has about two hundred rooms
  cleanliness:
    about: How clean the rooms and shared areas are
    nouns: housekeeping | cleaning | hygiene | cleanliness
    good: the room was spotless | not a speck of dust anywhere | fresh towels and sheets every day | you could eat off the floor | everything smelled fresh | very clean throughout | the maids kept it immaculate | no trace of the previous guests | clean and tidy
    bad: there was hair in the shower drain | someone else's socks were under the bed | the carpet had not seen a vacuum in months | we found bed bugs | the sheets had stains on them | it smelled of smoke | black mould around the tub | our bins were never emptied | a cockroach ran across the floor | my feet were black from the floor
  staff:
    about: The people who work there, and how they treat guests
    nouns: staff | service | receptionist | concierge | manager | front desk | doorman | owners
    good: they remembered our names | Maria at the desk found us theatre tickets | they upgraded us without being asked | the porter carried everything up for us | always greeted with a smile | they went out of their way for our daughter | they lent us umbrellas and drew us a map | the owner drove us to the station himself
    bad: the receptionist never looked up from her phone | we asked three times for towels | nobody answered the phone at reception | the manager shrugged and walked off | they acted as if we were a nuisance | no apology was offered | she rolled her eyes at my question | the staff need some training | we were told it was not their problem
    fact: I spoke to the front desk in the morning | I asked the concierge for directions
  location:
    about: Where it is and how easy it is to get around
    nouns: location | area | neighbourhood | position
    good: two minutes from the metro | you can walk to everything | right across from the beach | steps from the old town | plenty of cafes and shops around the corner | the airport bus stops outside | a short walk to the main square | close to the museums and the station
    bad: miles from anything | you need a taxi to go anywhere | I did not feel safe walking back at night | a forty minute bus ride from the centre | next to a motorway and a scrap yard | there is nothing to do nearby | up a very steep hill
  room:
    about: The room, its bed, bathroom, size and furniture
    nouns: room | bed | bathroom | shower | mattress | suite | view | pillows | decor | air conditioning
    good: I slept like a baby | plenty of space for four of us | the room was huge | we had a balcony over the sea | the shower was hot and strong | newly renovated with a big soft bed | large by European standards | the room had everything we needed | well appointed rooms with high ceilings
    bad: we could not open a suitcase on the floor | the room was tiny | no hot water for two days | the window faced a brick wall | the mattress sagged in the middle | the furniture is dated and worn | the air conditioner only blew warm air | the toilet kept running | the shower was a trickle | the rooms could use an update | the room was dark and stuffy | our double bed was two singles pushed together | the bathroom flooded each time we showered
    fact: we had a double room on the fifth floor | we went back to the room to change | I booked a twin room | we left our bags in the room
  noise:
    about: How quiet it is at night
    nouns: soundproofing
    good: we never heard a thing | very quiet for a city centre | no street noise at all | peaceful at night | the traffic did not bother us
    bad: we could hear the neighbours snoring | bring earplugs | the bar downstairs thumped until 3am | paper thin walls | we were woken by drilling at seven | doors slammed all night | a little noisy from the street
  breakfast:
    about: Breakfast and other meals
    nouns: breakfast | buffet | restaurant | coffee | food
    good: eggs cooked to order and fresh fruit | breakfast kept us going until dinner | lots of choice in the morning | free hot breakfast every day | homemade cakes and proper coffee
    bad: breakfast was a roll and instant coffee | the buffet was empty by nine | the same cold eggs every day | skip the breakfast | nothing for vegetarians | breakfast was very basic
    fact: breakfast is served from seven to ten | we did not try the restaurant | we went out for breakfast
  price:
    about: What it costs and whether it is worth it
    nouns: price | rate | value for money | deal
    good: worth every penny | half the price of the chains nearby | a steal at ninety a night | you get a lot for your money | no hidden fees | very affordable for the area | cheaper than we expected
    bad: they added a resort fee at checkout | 300 a night for this | they nickel and dime you for everything | a bit pricey | we were charged twice | not worth what we paid | five dollars for a bottle of water
    fact: we paid in cash | the rate was 120 euros
  facilities:
    about: The pool, gym, wifi, parking and lifts
    nouns: pool | gym | wifi | parking | lift | spa | lobby | shuttle
    good: free parking right outside | the wifi was fast and free | the kids lived in the pool | there is a free shuttle to the airport | the rooftop terrace is a treat
    bad: the pool was closed for our whole stay | the wifi dropped every few minutes | one lift for twenty floors | the gym is a single broken treadmill | you have to pay for internet | there is nowhere to park | no elevator so we hauled our cases up four flights
    fact: we did not use the pool | I never saw the gym
  arrival:
    about: Checking in and out, and reservations
    nouns: check-in | checkout | booking process
    good: we were in our room within five minutes | they let us check in at ten in the morning | late checkout at no charge | no queue when we arrived
    bad: our room was not ready until six | they had no record of our booking | we stood in line for an hour with our bags | they gave our room to someone else | it took them 45 minutes to find the reservation
airline:
  overall:
    about: How the passenger feels about the trip as a whole
    nouns: airline | flight | trip | journey
    good: my first choice from now on | I would fly with them again | a painless trip from start to finish
    bad: I will take the train next time | never flying with them again | they have lost a frequent flyer
    none: I flew from Leeds to Malaga | it was an overnight flight | we were travelling with two children
  punctuality:
    about: Delays, cancellations and connections
    nouns: timekeeping | punctuality
    good: we landed twenty minutes early | left on the dot | no delays either way | made our connection with time to spare
    bad: we sat on the tarmac for three hours | cancelled the night before | we missed our connection | delayed again | only five hours late this time, well done | we arrived the next day
  crew:
    about: The cabin crew and ground staff
    nouns: crew | flight attendants | stewardess | pilot | gate agent
    good: the attendant warmed our baby's bottle | the captain kept us informed | they could not do enough for my elderly mother
    bad: the call button was ignored for the whole flight | the agent barked at us | the crew vanished after takeoff | nobody told us what was going on
  seats:
    about: Legroom and the comfort of the cabin
    nouns: seat | legroom | cabin
    good: I could stretch my legs right out | I actually slept | wide seats that recline a long way
    bad: my knees were jammed against the seat in front | packed in like sardines | my seat would not recline | the cabin was freezing
    fact: I had an aisle seat
  baggage:
    about: Handling of luggage
    nouns: baggage handling | luggage allowance
    good: our bags were on the belt before we were | two cases included | my guitar arrived without a scratch
    bad: my suitcase went to Lisbon without me | a wheel was torn off my case | still no sign of my bag after a week | we waited an hour at the carousel
  catering:
    about: Meals and drinks on board
    nouns: meal | snacks | wine
    good: a proper hot dinner even in economy | drinks kept coming
    bad: they ran out of food by row twelve | not even a glass of water in six hours | I could not tell what the meat was
tour:
  satisfaction:
    about: The visitor's opinion of the tour overall
    nouns: tour | excursion | day out | experience
    good: the highlight of our holiday | do not miss it | the kids are still talking about it
    bad: a tourist trap | a day of our holiday we will not get back | you could do it yourself with a map
    none: we did this on our last day | there were about twelve of us | we met at the fountain
  guide:
    about: "The guide: knowledge, manner and language"
    nouns: guide | driver | host | narration
    good: Paolo knew the story of every building | she answered all our questions | he had us laughing all day | Mr Okafor is a born storyteller | her passion for the city is infectious | he made the history come alive
    bad: he read from a script in a monotone | we could barely understand her | he spent the day on his phone | Tom did not seem to know the area | she lost half the group
  itinerary:
    about: The route, the stops and the pace
    nouns: route | itinerary | schedule | stops | pace
    good: we never felt rushed | we saw corners we would never have found | just the right length
    bad: ten minutes at the ruins and an hour at a carpet shop | two of the stops were skipped | we were herded from place to place | far too much crammed into one day
  transport:
    about: The bus or boat
    nouns: coach | boat | minibus
    good: picked up at our door in a new van | plenty of shade on deck
    bad: the bus broke down twice | no seat belts and no air | the boat was overcrowded
car hire:
  verdict:
    about: Whether the renter is happy overall
    nouns: company | rental | firm
    good: we will use them next trip | no surprises
    bad: rent from anyone else | cowboys
    none: we hired for ten days | I needed a car for the weekend
  vehicle:
    about: The condition of the car
    nouns: car | vehicle | van
    good: only 900 miles on the clock | it never missed a beat | we got a bigger model than we booked
    bad: the tyres were bald | a warning light came on in the first hour | it reeked of dog
  charges:
    about: Fees, deposit and insurance
    nouns: fees | pricing | excess
    good: the deposit was back in two days | we paid what was quoted and no more
    bad: billed for a scratch that was already there | the price doubled at the counter | still waiting for my deposit
  pick_up:
    about: Collecting and returning the car
    nouns: collection | drop off | pick up
    good: keys in hand in five minutes | returning it took seconds
    bad: two hours in the queue | the office was shut when we landed | one person on the desk for thirty customers
campsite:
  overall:
    about: How much campers liked the site
    nouns: campsite | site | park
    good: we come back every summer | a little piece of heaven
    bad: we packed up after one night | not for us
    none: we took the caravan at Easter | it rained on the Tuesday
  pitches:
    about: Size and state of the pitches
    nouns: pitch | plot | ground
    good: flat, grassy and well spaced | room for the awning and the car
    bad: our pitch was a swamp | we were a metre from the next tent | on such a slope that we rolled out of bed
  washrooms:
    about: Toilets and showers
    nouns: toilets | showers | wash block
    good: always hot water and never a queue | cleaned several times a day
    bad: three toilets for two hundred people | the showers ran cold | no paper or soap all weekend
  surroundings:
    about: Scenery, walks and things nearby
    nouns: scenery | setting | countryside
    good: you wake up to the mountains | trails start at the gate
    bad: right under the flight path | the lake is a muddy pond
