# What praise and complaint sound like. All of it is model-written.
# The compact extractor learns the direction of tone in its encoder's space from these clauses.
topics: [the room, the staff, the service, the food, the location, the place, the bed, the pool,
  the breakfast, the view, the price, the bathroom, the hotel, the atmosphere, the wine, everything]
# Each of these is joined to a few of the topics.
positive_words: [excellent, great, good, nice, lovely, wonderful, perfect, superb, amazing, pleasant,
  beautiful, outstanding, fantastic, fine, very good, not bad at all, first class, better than expected,
  a delight, a real plus, faultless, impressive, more than adequate, charming]
negative_words: [terrible, bad, poor, awful, horrible, disappointing, dreadful, mediocre, unpleasant,
  not good, not great, not very nice, nothing special, below standard, unacceptable, a letdown,
  worse than expected, a problem, a joke, not up to scratch, lacking, very basic, the only drawback,
  in need of improvement]
positive:
  - the room was clean
  - spotless from floor to ceiling
  - the sheets were fresh and crisp
  - cleaned thoroughly every day
  - the staff were friendly and helpful
  - polite and professional at all times
  - nothing was too much trouble
  - they could not have been kinder
  - they went out of their way for us
  - we were given a free upgrade
  - they remembered our names
  - they sorted it out at once
  - the receptionist spoke good English and gave us tips
  - we felt at home
  - a warm welcome
  - quick and attentive service
  - close to the station
  - a short walk from the main sights
  - only two minutes from the metro
  - right in the heart of the old town
  - shops and cafes are just around the corner
  - within walking distance of everything
  - easy to reach from the airport
  - not far from the centre
  - the bus stops right outside
  - you cannot beat the location
  - a safe and lively neighbourhood
  - directly on the beach
  - handy for the museums
  - plenty of choice at breakfast
  - breakfast was included
  - fresh fruit and homemade bread
  - generous portions
  - cooked to perfection
  - tasty and full of flavour
  - the best meal I have had in years
  - melts in your mouth
  - an extensive menu
  - the room was quiet
  - we heard no noise at all
  - we slept like babies
  - calm and peaceful
  - good value for money
  - reasonably priced
  - cheap for this city
  - not expensive
  - worth every penny
  - no hidden charges
  - we got a bargain
  - the bed was comfortable
  - a large and bright room
  - spacious with lots of storage
  - modern and newly renovated
  - tastefully decorated
  - a big bathroom with a powerful shower
  - it had everything we needed
  - well equipped with a fridge and a safe
  - a balcony overlooking the sea
  - cosy and warm
  - the air conditioning worked well
  - free and fast wifi
  - free parking on site
  - complimentary drinks in the evening
  - a well kept garden and a heated pool
  - check-in was quick and easy
  - they let us check in early
  - there was no queue
  - we had no problems
  - no complaints at all
  - I cannot fault it
  - we were not disappointed
  - I can't recommend it enough
  - I would not hesitate to come back
  - we will definitely return
  - highly recommended
  - we loved it
  - a hidden gem
  - can't wait to go back
  - you won't regret it
  - a relaxed and romantic setting
negative:
  - the room was dirty
  - the room was not clean
  - stains on the carpet and hair in the bath
  - it smelled of smoke and damp
  - mould on the walls
  - we found cockroaches
  - the towels were never changed
  - the staff were rude and unhelpful
  - not friendly or helpful
  - they ignored us
  - nobody seemed to care
  - no apology was offered
  - we had to ask three times
  - they refused to give us a refund
  - the receptionist barely spoke English
  - cold and indifferent
  - slow and careless service
  - we complained and nothing was done
  - far from the station
  - a long way from the main sights
  - too far to walk
  - in the middle of nowhere
  - there is nothing nearby
  - you need a taxi to get anywhere
  - hard to find
  - a run-down and unsafe neighbourhood
  - a bit out of the way
  - little choice at breakfast
  - breakfast was not included
  - stale bread and cold eggs
  - tiny portions
  - overcooked and dry
  - bland and greasy
  - the worst meal I have had in years
  - it made me sick
  - a limited menu
  - the room was noisy
  - we could hear the people next door
  - we could not sleep
  - thin walls and loud traffic
  - poor value for money
  - overpriced
  - a little expensive
  - rather pricey for what it is
  - not worth the money
  - they charge extra for everything
  - we were overcharged
  - the bed was uncomfortable
  - the mattress was hard
  - a small and dark room
  - the rooms are a bit small
  - cramped with no space for luggage
  - old and dated
  - tired and in need of renovation
  - worn and shabby furniture
  - a tiny bathroom with a weak shower
  - there was no hot water
  - there was no fridge or kettle
  - the window faced a wall
  - too hot and stuffy
  - the air conditioning did not work
  - the wifi was slow and kept dropping
  - you have to pay for internet
  - parking was difficult and costly
  - there is no lift
  - the pool was closed
  - the tap was broken and leaking
  - check-in took forever
  - our room was not ready
  - they lost our booking
  - we waited for an hour
  - we had several problems
  - it could be better
  - I wish it had been bigger
  - we were disappointed
  - I cannot recommend it
  - I would not come back
  - never again
  - stay away
  - we hated it
  - nothing like the pictures
  - don't waste your money
  - crowded and chaotic
# Added to VADER's English lexicon, on its scale of -4 to 4.
lexicon:
  2: [spotless, spotlessly, immaculate, spacious, roomy, comfy, cosy, cozy, attentive, courteous,
    polite, accommodating, welcoming, convenient, conveniently, tasty, plentiful, affordable,
    inexpensive, reasonable, reasonably, quiet, stunning, fabulous, exceptional, impeccable,
    unbeatable, stylish, luxurious, professional, knowledgeable, flavorful, flavourful]
  1: [close, central, centrally, handy, modern, large, huge, quick, prompt, complimentary, upgraded,
    renovated, decent]
  0: [no, like, pay, block, blocks, stop, stops, cut, party, credit, ha]
  -1: [small, basic, old, dark, thin, far, worn, limited, crowded, average, waited, stale]
  -2: [tiny, cramped, dated, outdated, shabby, dingy, tired, stained, stains, smelly, smelled, smelt,
    musty, mold, mould, moldy, mouldy, dusty, grubby, filthy, unclean, noisy, noise, loud, expensive,
    pricey, pricy, overpriced, overcharged, unhelpful, unfriendly, unprofessional, slow, bland,
    tasteless, soggy, greasy, overcooked, undercooked, mediocre, leaking, leaked, bugs, cockroaches,
    downside, drawback]
