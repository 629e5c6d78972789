# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
accounting_software:
  concepts:
    product_rating:
      about: The software, app or package as a whole | Whether the user would recommend the product | Overall opinion
      words: software | product | package | recommend
    ease_of_use:
      about: Navigation, layout and learning curve | How easy it is to find and do things | Usability
      words: easy | intuitive | confusing | clunky | interface
    invoicing:
      about: Invoices, quotes, templates and payment reminders | How well it bills the user's customers | Invoices
      words: invoice | quote | template | reminder | credit note
    bank_feeds:
      about: Bank connections, imports and reconciliation | Whether transactions come in and match correctly | Bank sync
      words: bank | feed | sync | reconcile | transactions
    reporting:
      about: Profit and loss, balance sheet and custom reports | How useful the financial reports are | Reports
      words: report | balance sheet | cash flow | export | charts
    tax_filing:
      about: VAT, sales tax and tax returns | Whether tax is worked out and submitted properly | Tax
      words: tax | VAT | return | filing | submission
    subscription_cost:
      about: Monthly fees, tiers and price rises | Whether the subscription is good value | Price
      words: price | subscription | expensive | tier | value
    customer_help:
      about: Helpline, chat and support agents | How well the vendor helps when you're stuck | Support
      words: support | helpline | chat | agent | help
    stability:
      about: Bugs, crashes and freezes | Whether the program runs without errors | Reliability
      words: bug | crash | freeze | glitch | stable
  reviews: |
    5 I'm a plasterer not a bookkeeper {} and I had it sussed in one evening. {ease_of_use +3} Bill the customer from the van before I drive off. {invoicing +2}
    2 Third price hike in two years {subscription_cost -2} for a bank feed that drops every week. {bank_feeds -2}
    1 It doubled my VAT figure and submitted it. {tax_filing -3} Support said to ask an accountant. I AM an accountant. {customer_help -3}
    4 Good reports, simple layout. {reporting +2, ease_of_use +2} More invoice templates please. {invoicing -1}
    3 meh, adequate {product_rating +1}
    5 La déclaration de TVA se fait en deux clics, un bonheur. {tax_filing +3, ease_of_use +2}
    2 since the update it freezes whenever i hit save {stability -2}
    4 Matches nine out of ten transactions by itself. {bank_feeds +2} Not the cheapest. {subscription_cost -1}
    1 Crashed at year end and corrupted the company file. {stability -3} Two hours on hold, then cut off. {customer_help -3} Garbage. {product_rating -3}
    3 Powerful reporting buried in baffling menus. {reporting +2, ease_of_use -2}
    5 The automatic reminders got clients paying two weeks sooner, {invoicing +3} worth every penny. {subscription_cost +3}
    3 We run two cafes and came over from spreadsheets. {} I file quarterly. {tax_filing 0} Sales tax side is fine, {tax_filing +1} but I can't split the P&L by site {reporting -2} unless I go up a tier, which is cheeky. {subscription_cost -1} Stock tracking is useless. {other -2} Chat people are pleasant. {customer_help +2} It'll do for now. {product_rating +1}
    2 What took one click now takes six. Bravo, designers. {ease_of_use -2}
    4 Never had it crash once, unlike our old package. {stability +2}
    1 Bankabgleich importiert alles doppelt, {bank_feeds -3} Hotline nicht erreichbar. {customer_help -2} Finger weg! {product_rating -3}
    5 love it, wouldnt run my business without it {product_rating +3}
    4 Opening balances were confusing, {ease_of_use -1} a lady shared my screen and sorted it in ten minutes. {customer_help +3}
    2 Invoices go out with the wrong numbering and look like a ransom note. {invoicing -2} At least it's cheap. {subscription_cost +1}
    3 I reported a rounding glitch in March and it's still there. {stability -2} Otherwise okay. {product_rating +1}
    5 Cash flow chart warned me of a hole three months ahead. {reporting +3} Receipt scanner is brilliant too. {other +3}
    1 They turned my lifetime licence into 45 a month. Daylight robbery {subscription_cost -3}
    4 Fácil de usar y las facturas quedan muy profesionales {ease_of_use +2, invoicing +2}
    2 My bank is not support, so I must type each line by hand. {bank_feeds -2}
    3 Balance sheet is passable, {reporting +1} wish there were a payroll module. {other -1}
    5 Tax return done in twenty minutes with no tears, first time ever {tax_filing +3}
    1 Going to return to pen and paper after this. {product_rating -3} Error messages on every other screen. {stability -3}
    3 Program w porządku, {product_rating +1} ale abonament trochę za drogi. {subscription_cost -1}
    4 Solid choice for sole traders. {product_rating +2} No trouble linking both current accounts. {bank_feeds +2}
airline:
  concepts:
    overall_experience:
      about: The airline as a whole, recommendation, loyalty | Whether the passenger would fly with them again | Overall verdict
      words: airline | recommend | experience | never again
    punctuality:
      about: Delays, cancellations, missed connections | Whether flights leave and land on schedule | Being on time
      words: delay | late | on time | cancelled | connection
    cabin_crew:
      about: Flight attendants, pursers, service on board | How the crew treat passengers in the air | The crew
      words: crew | attendant | steward | purser | hostess
    seat_comfort:
      about: Legroom, seat width, recline and padding | How comfortable it is to sit through the flight | Seats
      words: seat | legroom | cramped | recline | comfortable
    baggage:
      about: Checked luggage, lost or damaged bags, allowances | Whether bags arrive promptly and intact | Luggage handling
      words: bag | luggage | suitcase | carousel | lost
    catering:
      about: Meals, snacks and drinks on board | How good the food on the plane is | Inflight food
      words: meal | food | snack | drinks | coffee
    fares:
      about: Ticket prices, fees and surcharges | Whether the flight is worth what it costs | Cost
      words: fare | price | fee | cheap | expensive
    boarding:
      about: Check-in, gate queues and boarding order | How smoothly passengers get onto the plane | Check-in and boarding
      words: check-in | boarding | gate | queue | boarding pass
  reviews: |
    1 Flew out for my sisters graduation. {} Cancelled at 11pm after six hours of "20 more minutes" {punctuality -3} and I missed the whole thing. Never again {overall_experience -3}
    5 landed early, lovely crew {punctuality +2, cabin_crew +2}
    3 You get what you pay for. {fares 0} Knees in my chin for 3 hrs {seat_comfort -2} but it left when it said it would {punctuality +1}
    2 Day 9 and my suitcase is still touring Europe without me {baggage -3} Shame as the attendants were sweet. {cabin_crew +2}
    4 The chicken curry was actually tasty?? on a plane?? {catering +2} Screen kept freezing tho {other -1}
    1 55 quid to print a piece of paper. Daylight robbery {fares -3}
    5 Travelling alone with a baby and a toddler {} and one of the stewards walked the baby up and down so I could eat. I nearly cried. {cabin_crew +3} Pushchair was waiting at the aircraft door, not a scratch. {baggage +2} You have a customer for life {overall_experience +3}
    3 Vol à l'heure, sièges très étroits. {punctuality +2, seat_comfort -2} Le sandwich passe encore. {catering +1}
    2 Two desks open for three full flights, {boarding -2} then they call all groups at once and its a rugby scrum {boarding -2}
    4 no complaints really {overall_experience +1}
    5 Im 6ft4 and slept seven hours in economy. {seat_comfort +3} Enough said {}
    1 Guitar came down the belt with its neck snapped. {baggage -3} Claims department doesnt answer emails. {other -2} Avoid this lot {overall_experience -3}
    3 We were in row 22, dinner is served about an hour after take off. {catering 0} Would be nice to have a veggie option left by then. {catering -1} Crew ok. {cabin_crew +1}
    4 Half the price of the national carrier and honestly no less comfy {fares +3, seat_comfort +1} 20 min behind on the way home {punctuality -1}
    2 I ask for water two time, hostess roll the eyes and never come back. {cabin_crew -2} Bread was hard like stone {catering -2}
    1 Cinco horas de retraso y perdimos la conexión. {punctuality -3} Encima la maleta llegó rota. {baggage -2} Una vergüenza de aerolínea {overall_experience -3}
    5 Kerb to gate in 15 minutes, kiosks just worked. {boarding +3} Can't fault them. {overall_experience +2}
    2 Booked in January for our anniversary. {} Fare looked great until the extras doubled it. {fares -2} Online check in wouldn't accept my passport {boarding -2} so we stood in line for ninety minutes. {boarding -2} Then sat on the tarmac for another hour. {punctuality -2} The pilot's landing was beautifully smooth I'll give him that {other +2} and bags were out quick. {baggage +1} Going with someone else next year. {overall_experience -2}
    4 Bag missed the transfer {baggage -1} but they couriered it to the hotel the same evening, well handled {baggage +2}
    3 Its a bus with wings. Does the job {overall_experience +1}
    5 Crew super aufmerksam, Essen richtig lecker {cabin_crew +3, catering +2} gerne wieder! {overall_experience +2}
    1 Loved spending Christmas Eve on the terminal floor waiting for your plane to show up, thanks so much {punctuality -3}
    4 Pros: orderly boarding by rows, free snacks {boarding +2, catering +1} Cons: cushion is a bit thin {seat_comfort -1}
    2 Toilet was out of order and the cabin smelled of it. {other -2} At 900 dollars I expect better. {fares -2}
    3 I was late to the airport, my own fault. {} Gate agent got me through quickly {boarding +2} Coffee undrinkable {catering -2}
    5 twelve flights with them this year, not one delay {punctuality +3}
    2 passagem cara e a poltrona nem reclina {fares -2, seat_comfort -2}
    4 Cheerful purser, decent legroom, slightly steep fare. {cabin_crew +2, seat_comfort +1, fares -1} Would use again. {overall_experience +2}
airport:
  concepts:
    traveller_impression:
      about: The airport as a whole | How travellers rate their time there | Overall impression
      words: airport | experience | avoid | recommend
    queues:
      about: Waits at security, check-in and passport control | How quickly you get through the checks | Waiting times
      words: queue | line | wait | security | passport control
    personnel:
      about: Manners of officers and ground staff | How airport workers treat passengers | Staff
      words: staff | officer | rude | helpful
    wayfinding:
      about: Signs, layout and walking distances | How easy it is to find your gate | Navigation
      words: signs | layout | gate | walk | confusing
    seating:
      about: Chairs, rest zones and charging points | Whether there is somewhere comfortable to wait | Waiting areas
      words: seats | chairs | lounge | sockets
    shops_and_dining:
      about: Restaurants, cafes and duty free | How good and affordable the outlets are | Food and shopping
      words: food | shops | coffee | duty free | restaurant
    baggage_reclaim:
      about: Carousels, delayed and damaged luggage | Whether bags come out quickly and intact | Baggage
      words: bags | luggage | carousel | suitcase
    ground_transport:
      about: Trains, buses, taxis and parking | How easy it is to get to and from the airport | Access
      words: train | taxi | parking | shuttle | drop-off
    upkeep:
      about: Cleanliness of toilets, floors and bins | How clean the terminal is kept | Cleanliness
      words: clean | dirty | toilets | bins
  reviews: |
    5 Kerb to gate in twelve minutes. {queues +3} Why can't they all be like this {traveller_impression +3}
    1 Two passport desks for five planes, missed our connection. {queues -3} Officer found it funny. {personnel -3}
    3 clean but nowhere to sit {upkeep +2, seating -2}
    4 Well signposted, and the train stops right underneath. {wayfinding +2, ground_transport +3} Coffee's pricey. {shops_and_dining -1}
    2 The wait for our cases was longer than the flight {baggage_reclaim -2}
    2 Endlose Wege, Beschilderung ein Witz. {wayfinding -2} Toiletten waren wenigstens sauber. {upkeep +1}
    5 The assistance lady stayed with my blind father until boarding. An angel. {personnel +3}
    1 Seven pounds to stop the car for ninety seconds! {ground_transport -3} Fly from anywhere else. {traveller_impression -3}
    4 Nine hour layover. {} Found free recliners with sockets {seating +3} and very good noodles {shops_and_dining +2}
    3 Petit aéroport correct, {traveller_impression +1} mais tout est fermé après 20h, pas même un café. {shops_and_dining -2}
    2 overflowing bins, toilet floor swimming {upkeep -3}
    5 Bags were going round before we got there. {baggage_reclaim +3} Smiles all round too {personnel +2}
    3 Flew out Friday with the kids. {} We came by taxi. {ground_transport 0} Security moved well enough, {queues +1} then you're marched through a mile of perfume to find any gate. {wayfinding -2} Breakfast was decent. {shops_and_dining +1} Airline delayed us two hours, {other -2} which we spent on the floor. {seating -2}
    1 Maleta destrozada {baggage_reclaim -3} y en el mostrador nos trataron fatal. {personnel -3}
    4 Compact, impossible to get lost, hardly any lines {wayfinding +2, queues +2}
    3 It's an airport. It's fine. {traveller_impression +1}
    2 Armrests on every bench so nobody can lie down, how thoughtful. {seating -2} Wifi kept dropping {other -1}
    5 Pulitissimo e ben collegato al centro. {upkeep +3, ground_transport +2}
    1 Barked at like cattle for an hour and a half in the security line {personnel -3, queues -3}
    4 Could eat off the floors. {upkeep +3} Shuttle to the car park could be more frequent. {ground_transport -1}
    4 Γρήγορος έλεγχος, ευγενικό προσωπικό {queues +2, personnel +2}
    2 14 euro for a stale sandwich, {shops_and_dining -2} and the arrows send you in a circle {wayfinding -2}
    5 my favourite place to change planes {traveller_impression +3}
    3 Genoeg zitplekken, {seating +2} wel lang op de koffers gewacht. {baggage_reclaim -2}
    1 A national embarrassment. {traveller_impression -3}
    4 Proper bookshop and local food at town prices, {shops_and_dining +3} no issue with luggage {baggage_reclaim +1}
baby_food:
  concepts:
    parent_rating:
      about: Parents' general opinion of the product | Whether parents would keep buying it | Overall rating
      words: brand | product | recommend | buy again
    taste:
      about: Flavour and the baby's appetite for it | Whether the baby likes eating it | Taste
      words: taste | flavour | loves | refused | spat
    consistency:
      about: Thickness, lumps and smoothness | Whether the texture suits the age | Texture
      words: texture | runny | lumps | smooth | thick
    ingredients:
      about: Sugar, additives and nutrition | How wholesome the recipe is | Ingredients
      words: organic | sugar | ingredients | additives | natural
    digestion:
      about: Wind, reflux, rashes and nappies | How well the baby tolerates it | Tummy reactions
      words: tummy | constipated | reflux | rash | gentle
    food_safety:
      about: Mould, foreign objects and expiry dates | Whether it arrives fresh and safe to eat | Safety
      words: mould | expired | spoiled | safe | recall
    container:
      about: Pouches, jars and lids | How practical the packaging is | Packaging
      words: pouch | jar | lid | resealable | recyclable
    affordability:
      about: Price per portion and offers | Whether families can afford it | Price
      words: price | expensive | cheap | value
  reviews: |
    5 She kicks her legs when she sees it and cries when it's finished {taste +3}
    1 Found a shard of plastic on the spoon. {food_safety -3} Never touching this brand again. {parent_rating -3}
    2 Says spinach on the front, turn it over and it's 85% apple. {ingredients -2}
    4 organic and not too dear, {ingredients +2, affordability +1} slightly runny {consistency -1}
    3 He likes it, {taste +2} his tummy doesn't. {digestion -2}
    5 Ohne Zuckerzusatz und wird super vertragen. {ingredients +2, digestion +3}
    2 Chunks way too big for 7 months, she gagged {consistency -2}
    4 Cap screws back on so no mess in the changing bag. {container +2} Wish they could be recycled. {container -1}
    1 Pouch was puffed up and furry inside, well within date {food_safety -3}
    3 Bébé adore mais ça revient cher {taste +3, affordability -2}
    5 lifesaver, thank you {parent_rating +3}
    2 Spat straight out. I tried it and don't blame him, cardboard. {taste -2}
    4 Started weaning the twins last month. {} We got the carrot one. {} Silky enough for first spoons, {consistency +2} nothing on the label I can't pronounce, {ingredients +2} no nappy dramas. {digestion +2} Lids take some strength {container -1} and with two it adds up. {affordability -1}
    1 Le provocó vómitos toda la noche. {digestion -3} No lo recomiendo {parent_rating -2}
    3 Does for emergencies. {parent_rating +1}
    5 Only porridge that stays down with his reflux, {digestion +3} and mixes with no lumps {consistency +2}
    2 Three spoonfuls for the price of my own lunch {affordability -2}
    4 Always long dates and seals intact. {food_safety +2} Courier is a sweet man too {other +2}
    4 Ingredienti semplici, la bimba lo mangia volentieri. {ingredients +2, taste +2}
    1 Why is there added sugar AND salt in food for a baby?! {ingredients -3}
    3 flavour ok, spout squirts everywhere {taste +1, container -2}
    1 Прислали просроченное пюре, {food_safety -3} одна банка ещё и треснутая. {container -2}
    5 Half what the big names charge and my fussy one licks the bowl. {affordability +3, taste +3}
    2 Basically coloured water, {consistency -2} we've switched {parent_rating -2}
    5 Πρακτικό βαζάκι και καλή τιμή, {container +2, affordability +2} το συστήνω. {parent_rating +2}
    3 Made him a little windy. {digestion -1} Often out of stock. {other -1}
bakery:
  concepts:
    customer_happiness:
      about: The bakery as a whole, coming back | How much customers like the place | Overall opinion
      words: bakery | place | favourite | recommend
    bread:
      about: Loaves, rolls, crust and crumb | How good the bread is | Bread
      words: bread | sourdough | loaf | baguette | crust
    pastries_and_cakes:
      about: Croissants, buns, tarts, cakes | How tasty the sweet things are | Cakes and pastries
      words: croissant | cake | pastry | bun | tart
    freshness:
      about: Warm from the oven or stale | Whether the goods were baked today | Freshness
      words: fresh | stale | warm | yesterday | mouldy
    counter_service:
      about: Greeting, manners, help at the till | How friendly the people serving are | Service
      words: staff | served | friendly | rude | counter
    queue:
      about: Lines and waiting time | How long you wait to be served | The queue
      words: queue | line | wait | quick
    prices:
      about: Cost of loaves and treats, value | Whether prices are reasonable | Prices
      words: price | pricey | cheap | value | rip-off
    stock:
      about: Variety on the shelves, selling out | Whether there is enough to choose from | Choice and availability
      words: sold out | choice | variety | selection | empty
  reviews: |
    5 Loaf was still warm {freshness +3} and that crust, half was gone before I got home {bread +3}
    2 40 minutes on the pavement {queue -2} to be told theres nothing left but flapjack {stock -2}
    4 Heavenly cardamom buns, cheeky prices. {pastries_and_cakes +3, prices -1}
    1 Green fur on the rolls the day I bought them. {freshness -3} Girl just shrugged. {counter_service -3}
    3 bread's ok, {bread +1} cakes all taste of sugar and nothing else {pastries_and_cakes -2}
    5 They know my order and my dog's name. {counter_service +3} Village is lucky to have it {customer_happiness +3}
    1 Ordered for my daughter's 18th. {} Sponge was raw in the middle, we had to bin it in front of guests. {pastries_and_cakes -3}
    2 Seven pounds for a loaf {prices -2} that is mostly holes {bread -2}
    4 Line looks scary but flies along. {queue +1} Coffee's good too {other +2}
    3 They do rye on Fridays. {stock 0} A smile wouldn't cost anything. {counter_service -1}
    5 yum. best in town {customer_happiness +3}
    2 Could have knocked nails in with that scone, clearly Monday's {freshness -2}
    4 Fresh coat of paint, looks smart. {other +1} Huge selection even at 3pm {stock +2} and change from a fiver {prices +2}
    3 Came because my sister goes on about it. {} The croissant does shatter properly, {pastries_and_cakes +2} focaccia was oily, {bread -1} one person on the till so it took an age, {queue -2} she was sweet about it though. {counter_service +1} Nowhere to sit. {other -1} Wouldn't make a special trip. {customer_happiness -1}
    5 Never had anything stale in ten years {freshness +2} and the seeded tin is unbeatable. {bread +3}
    1 Gone right downhill since it was sold. {customer_happiness -3} Half the size for twice the money {prices -3}
    4 Lovely staff, lovely eclairs. {counter_service +2, pastries_and_cakes +2} More vegan bits please! {stock -1}
    2 bare shelves by ten, just bake more?? {stock -2}
    3 in and out in a minute, nothing special {queue +2, customer_happiness 0}
    5 Une tradition croustillante à souhait {bread +3} et toujours un mot gentil. {counter_service +2}
    2 Brötchen schmecken wie vom Vortag {freshness -2} und werden ständig teurer. {prices -2}
    4 Las palmeras de chocolate son un vicio, {pastries_and_cakes +3} los domingos toca esperar {queue -1}
    1 Commessa maleducata, pane gommoso. {counter_service -3, bread -2} Non ci torno. {customer_happiness -2}
    5 Όλα φρέσκα και μεγάλη ποικιλία! {freshness +3, stock +2}
    3 Эклеры вкусные, {pastries_and_cakes +2} но очередь вечная {queue -2}
    4 Goed brood voor een nette prijs. {bread +2, prices +2}
beer:
  concepts:
    overall_impression:
      about: Verdict and intention to buy again | How much the drinker likes the beer | Overall
      words: beer | brew | recommend | again
    flavour:
      about: Malt, hops, bitterness and aftertaste | How the beer tastes | Taste
      words: taste | flavour | bitter | malty | aftertaste
    aroma:
      about: Smell and nose | How it smells in the glass | Aroma
      words: aroma | smell | nose | whiff
    appearance:
      about: Colour, clarity and head | How it looks when poured | The pour
      words: colour | head | hazy | foam | lacing
    mouthfeel:
      about: Body, texture and carbonation | How it feels in the mouth | Body and fizz
      words: body | carbonation | flat | creamy | watery
    strength:
      about: Alcohol content and booziness | Whether the alcohol level is right | ABV
      words: ABV | strong | alcohol | boozy | sessionable
    cost:
      about: Price per can and offers | Whether it is worth what it costs | Price
      words: price | cheap | expensive | value
    packaging:
      about: Cans, bottles, labels and boxes | How well it is packaged | Packaging
      words: can | bottle | label | dented | box
  reviews: |
    5 Mango and pine leap out as soon as you crack it. {aroma +3} Soft as a pillow, {mouthfeel +3} best thing I've drunk all year. {overall_impression +3}
    1 like sucking a coin {flavour -3} drain pour {overall_impression -3}
    3 Cold, wet, cheap. {cost +1} Does the job at a barbecue. {overall_impression +1}
    4 Rich roasty taste with a lovely tan head. {flavour +2, appearance +2} Seven pounds a can stings a little. {cost -1}
    2 They've quietly dropped it to 3.4% and kept the price. {strength -2, cost -2}
    5 Süffig, schön malzig, {flavour +2} und der Kasten ist noch bezahlbar. {cost +2}
    2 Flat as a pond. {mouthfeel -2} Cool label tho {packaging +2}
    3 Pours amber. {appearance 0} 5.2 percent. {strength 0} Some caramel, not bad. {flavour +1}
    1 Four of twelve were punctured and the box was dripping. {packaging -3}
    4 You'd never guess it was nine percent, very well hidden {strength +2}
    3 My son brought a few back from his trip. {} Handsome corked bottle. {packaging +2} Glows like a sunset in the glass, {appearance +3} with a decent whiff of clove. {aroma +1} Sadly it's cloyingly sweet {flavour -2} and the booze burns going down. {strength -2} Bit gassy also. {mouthfeel -1} We had it with cheese. {}
    2 smells great tastes of nothing {aroma +2, flavour -2}
    5 my fridge is never without it {overall_impression +3}
    1 Huele a huevo podrido {aroma -3} y tiene cosas flotando. {appearance -2}
    4 Light enough to have three and still mow the lawn, {strength +2} crisp and not at all thin. {mouthfeel +2}
    2 Looks like dishwater, foam gone in seconds. {appearance -2} Still bitter about the brewery selling out, too. {other -2}
    5 Chocolate, figs, a bit of smoke, it just keeps going. {flavour +3} Worth every penny. {cost +2}
    3 Could use more hops on the nose and a bit more body. {aroma -1, mouthfeel -1}
    1 Gave me a rotten stomach all night. {other -3} Never again. {overall_impression -3}
    4 solid pils {overall_impression +2}
    4 Mooie schuimkraag, {appearance +2} lekker fris van smaak. {flavour +2}
    2 Craft prices for fizzy water. {cost -2, mouthfeel -2}
    5 Can't believe it's alcohol free, no worty tang at all. {flavour +3} Nice that the rings are cardboard. {packaging +1}
    3 Wax seal took a knife and ten minutes. {packaging -2} What's inside is decent. {overall_impression +1}
    1 Skunked, stank the kitchen out, and tasted worse. {aroma -3, flavour -3}
    5 Velvety, {mouthfeel +3} warms you up just the right amount on a January night {strength +2}
    3 Pas mauvaise, {flavour +1} un peu trop forte pour moi. {strength -1}
    2 Not a patch on their old pale. {overall_impression -2} Delivery was prompt. {other +1}
bicycle:
  concepts:
    owner_satisfaction:
      about: Verdict, pride and recommendation | How pleased the rider is with the bike | The bike overall
      words: bike | bicycle | recommend | pleased
    ride_comfort:
      about: Saddle, position and bump absorption | How comfortable it is to ride | Comfort
      words: saddle | comfortable | bumps | sore | position
    gears:
      about: Shifters, chain and gear range | How well it changes gear | Drivetrain
      words: gears | shifting | chain | derailleur
    brakes:
      about: Stopping power, pads and squeal | How well it stops | Braking
      words: brakes | stop | discs | squeal
    frame_quality:
      about: Frame, welds, paint and rust | How well the frame is made and finished | The frame
      words: frame | welds | paint | rust | cracked
    wheels_and_tyres:
      about: Rims, spokes, tyres and punctures | Whether the wheels and tyres hold up | Wheels
      words: wheel | tyre | puncture | spokes | buckled
    assembly:
      about: Setup, tools and instructions | How easy it is to put together | Assembly
      words: assemble | instructions | setup | bolts
    handling:
      about: Steering, agility and stability | How it behaves in corners and at speed | Handling
      words: handling | steering | nimble | twitchy | stable
    affordability:
      about: Price and spec for the money | Whether it is good value | Value
      words: price | value | bargain | overpriced
  reviews: |
    5 Corners like it's on rails {handling +3} and sixty miles left me with no aches at all. {ride_comfort +3}
    1 Pulled both levers on a wet hill and just kept going. {brakes -3} Do not put your child on this. {owner_satisfaction -3}
    4 Good bike for the money. {owner_satisfaction +2, affordability +2} Budget for a different saddle. {ride_comfort -1}
    2 chain jumps off whenever i stand up {gears -2}
    3 Took three hours with a diagram for some other model. {assembly -2} Alright now it's built. {owner_satisfaction +1}
    5 Schaltung butterweich, Bremsen packen ordentlich zu. {gears +3, brakes +2}
    2 Five punctures in a month and the rear is already buckled. {wheels_and_tyres -3} Paint is pretty. {frame_quality +1}
    4 Pedals on, bars straightened, riding in ten minutes. {assembly +2}
    1 Crack at the head tube weld after one summer. {frame_quality -3} Seller went silent. {other -3}
    3 Aluminium frame, eight speeds. {frame_quality 0, gears 0} Gets me to the station. {owner_satisfaction +1}
    4 Doctor told me to put the brakes on the biscuits and get moving. {} Went together with no swearing. {assembly +2} Nice upright position, {ride_comfort +2} steady even with shopping on. {handling +2} I could use one lower gear for our hill. {gears -1} Discs squealed until they bedded in, fine since. {brakes +1} No flats in 800 miles. {wheels_and_tyres +2} The bell is pathetic. {other -1}
    5 grinning like a ten year old every ride {owner_satisfaction +3}
    2 Front end shimmies above 20mph, not fun. {handling -2}
    3 El sillín es una tortura, {ride_comfort -2} pero por ese precio no está mal. {affordability +1}
    1 Bolts missing, forks on backwards, {assembly -3} rust on the stays straight out the box {frame_quality -2}
    5 Welds so neat it looks carved from one piece. {frame_quality +3} Rivals cost double. {affordability +3}
    2 Weighs as much as a small cow. {other -2} Not exactly crisp shifting either. {gears -1}
    4 One finger stops you dead. {brakes +3} Stock tyres are a bit draggy. {wheels_and_tyres -1}
    3 nimble in traffic harsh on cobbles {handling +2, ride_comfort -2}
    1 bike shaped object {owner_satisfaction -3}
    5 Vélo très confortable, montage facile. {ride_comfort +3, assembly +2}
    2 A grand for this, with spokes that ping loose weekly? {affordability -2, wheels_and_tyres -2}
    4 Hasn't missed a shift all winter. {gears +2} Paint chips rather easily. {frame_quality -1}
    3 Brakes are adequate, nothing more. {brakes +1} Mudguards should be included at this price. {affordability -1}
    1 Hamulce piszczą, przerzutki przeskakują. {brakes -2, gears -2} Nie polecam. {owner_satisfaction -2}
    5 Rims still dead true after a loaded tour of the Highlands. {wheels_and_tyres +3} Would buy again tomorrow. {owner_satisfaction +3}
    2 My wrists go numb in ten minutes {ride_comfort -2} and it turns like a barge. {handling -2}
    4 Santa delivered, {} daughter is very happy with it {owner_satisfaction +2}
board_game:
  concepts:
    general_opinion:
      about: Fun, verdict and recommendation | How much people like the game as a whole | Overall view
      words: game | fun | recommend | hit
    rulebook:
      about: Rules, examples and teaching | How easy it is to learn | The rules
      words: rules | rulebook | learn | explain | confusing
    components:
      about: Cards, tokens, board and miniatures | How well made the pieces are | Component quality
      words: cards | tokens | pieces | cardboard | dice
    strategic_depth:
      about: Decisions, tactics and luck | Whether your choices matter | Strategy
      words: strategy | luck | decisions | depth | random
    replayability:
      about: Variety between plays and staying power | Whether it stays fresh after many games | Replay value
      words: replay | samey | scenarios | stale | different
    play_time:
      about: Game length, setup and downtime | How long a session takes | Duration
      words: long | quick | setup | downtime | minutes
    artwork:
      about: Illustrations and graphic design | How attractive it looks on the table | Art
      words: art | illustrations | colours | beautiful | design
    value:
      about: Price and what you get for it | Whether it is worth the money | Value
      words: price | money | overpriced | bargain
  reviews: |
    5 Taught it to my nan in five minutes {rulebook +3} and she's asked for it every Sunday since. {general_opinion +3}
    2 Roll, move, draw a card. It plays itself. {strategic_depth -2}
    3 beautiful art on flimsy cards {artwork +3, components -2}
    1 Thirty two pages that contradict each other. {rulebook -3} We gave up and had a row instead. {general_opinion -2}
    4 Agonising choices every turn, in a good way. {strategic_depth +3} Laying it all out takes a while. {play_time -1}
    2 After three goes you've seen every question. {replayability -2} Not worth forty quid. {value -2}
    5 Tolles Holzmaterial, {components +3} und keine Partie ist wie die andere. {replayability +3}
    3 Fine as a filler {general_opinion +1}
    1 Board warped, six tokens missing {components -3} and the publisher ignores emails. {other -2}
    4 Done in half an hour, with more to think about than you'd expect. {play_time +2, strategic_depth +2}
    4 We are four, meeting on Thursdays. {} First game needed a video as the booklet skips things. {rulebook -1} After that it sang. {general_opinion +2} There are at least three ways to win and all are viable, {strategic_depth +2} the factions keep it fresh, {replayability +2} and the metal coins are a treat. {components +2} Box cover is a bit drab. {artwork -1} Paid about fifty. {value 0}
    2 I made a sandwich and ate it between my turns {play_time -2}
    5 This rules. {general_opinion +3} So much in the box for the price {value +3}
    3 Comes with two dice and a cloth bag. {components 0} Simple enough to pick up, {rulebook +1} could use more scenarios. {replayability -1}
    1 Four hours, decided by one dice roll. Wonderful. {play_time -2, strategic_depth -3}
    4 Ilustraciones preciosas, {artwork +3} aunque algo caro. {value -1}
    2 Fifty shades of beige, {artwork -2} and the insert holds nothing. {components -2} Rules were clear at least. {rulebook +1}
    5 100+ plays and not bored {replayability +3}
    3 Good with five, {general_opinion +2} the solo mode is an afterthought. {other -2}
    1 a huge box of air for 70 dollars, daylight robbery {value -3}
    4 One mini arrived snapped, they posted a new one same week. {other +2} Sculpts are crisp. {components +2}
    5 Every bird is a little painting. {artwork +3} No waiting about either as everyone plays at once. {play_time +2}
    2 Règles floues et parties interminables. {rulebook -2, play_time -2}
    3 Once you spot that sheep always win there is not much to decide, or reason to come back. {strategic_depth -2, replayability -2} Cheap, so no harm done. {value +1}
    1 Nobody enjoyed it. Nobody. {general_opinion -3}
    4 Can't complain for a tenner {value +2} kids like it {general_opinion +2}
    3 Bello da vedere, {artwork +2} però conta troppo la fortuna {strategic_depth -2}
    5 The player aids answer everything and the tiles are thick as biscuits. {rulebook +2, components +3}
builder:
  concepts:
    recommendation:
      about: The contractor overall, rehiring, word of mouth | Whether the homeowner would recommend this builder | Overall verdict
      words: builder | company | recommend | hire again
    workmanship:
      about: Brickwork, plaster, joinery and finish | How well the work is done | Build quality
      words: finish | workmanship | wonky | plaster | bodged
    schedule:
      about: Start dates, overruns, turning up | Whether the job runs to time | Timekeeping
      words: on time | late | overran | deadline | no-show
    budget:
      about: Quote, extras, final cost | Whether the price is fair and stays as quoted | Cost
      words: quote | budget | extras | price | cost
    site_tidiness:
      about: Dust, rubble, protection of floors | How tidy they keep the house and garden | Mess
      words: tidy | mess | dust | rubble | swept
    crew:
      about: Manners and conduct of the workers | How pleasant the team is to have around | The workers
      words: lads | team | polite | rude | foreman
    snagging:
      about: Defect lists, call-backs, guarantee | Whether they come back to put things right | Aftercare
      words: snags | came back | guarantee | put right | aftercare
  reviews: |
    5 Loft conversion, {} done a week early and not a penny over. {schedule +3, budget +3} You can't tell where the old roof ends. {workmanship +3}
    1 Cowboys. {recommendation -3} Rain comes through the new ceiling {workmanship -3} and since the last payment cleared he won't come and look. {snagging -3}
    3 good brickwork, garden left like a landfill {workmanship +2, site_tidiness -2}
    4 Nice bunch of lads, {crew +2} ran over by a few days {schedule -1}
    2 Every Friday a new "unforeseen" extra. {budget -2} 18k became 27. {budget -3}
    5 They hoovered. Every night. Builders! {site_tidiness +3}
    4 A door started sticking in the winter {workmanship -1} and he was round next morning to plane it. {snagging +3}
    1 took the back wall off then vanished for 7 weeks {schedule -3}
    2 Swearing in front of my kids, radio blaring {crew -2} cement washed down the drive {site_tidiness -2}
    3 Paid in three stages. {budget 0} Finish is acceptable {workmanship +1} though two items on the list are still outstanding. {snagging -1}
    5 Wouldn't let anyone else touch my house {recommendation +3}
    1 Put a marble on the new floor and watch it go. {workmanship -3} Foreman laughed in my face. {crew -3}
    4 We got four quotes after the neighbours had theirs done. {} This was the most sensible {budget +2} and they started on the day promised. {schedule +2} He had a clever idea for the rooflight too. {other +2} Few more dust sheets wouldn't have hurt, {site_tidiness -1} but the tiling is beautiful. {workmanship +3} Happy customers. {recommendation +2}
    2 8am apparently means after lunch, or Thursday {schedule -2}
    3 alright, probably shop around next time {recommendation -1}
    5 Courteous, tidy, and so good with my elderly mother. {crew +3, site_tidiness +2}
    2 Ten year guarantee isnt worth the paper. {snagging -2} Never sent the certificates either {other -2}
    4 Not the cheapest {budget -1} but not a crack two years on. {workmanship +2}
    3 Friendly enough, slow going. {crew +1, schedule -2}
    1 Pfusch ohne Ende, {workmanship -3} Mängel werden einfach ignoriert. {snagging -3}
    5 Délais tenus, devis respecté, {schedule +2, budget +2} je recommande les yeux fermés. {recommendation +3}
    3 Los albañiles muy majos {crew +2} pero los escombros los tuve que sacar yo {site_tidiness -2}
    4 Lavoro fatto a regola d'arte, {workmanship +3} con un po' di ritardo. {schedule -1}
    2 Смета выросла в полтора раза {budget -2}
    4 Opleverpunten netjes binnen een week opgelost. {snagging +2}
    1 Μακριά! {recommendation -3} Δύο μήνες μας είπε, έκανε έναν χρόνο. {schedule -3}
bus_company:
  concepts:
    passenger_opinion:
      about: The company and the journey in general | Whether passengers would ride again | Overall opinion
      words: company | journey | trip | recommend
    reliability:
      about: Delays, cancellations and no-shows | Whether buses run on time | Punctuality
      words: late | on time | cancelled | delay
    timetable:
      about: Routes, frequency and last departures | How often and where the buses run | Routes and frequency
      words: timetable | route | frequent | direct | hourly
    driver_courtesy:
      about: Drivers' manners and helpfulness | How drivers treat passengers | Driver attitude
      words: driver | rude | friendly | helpful
    driving_safety:
      about: Speed, braking and attention to the road | Whether the driving feels safe | Safe driving
      words: driving | speeding | braking | safe | reckless
    onboard_comfort:
      about: Seats, legroom and temperature | How comfortable the ride is | Comfort
      words: seat | legroom | air conditioning | cramped
    cleanliness:
      about: Litter, smells and the toilet's state | How clean the buses are | Cleanliness
      words: clean | dirty | smell | sticky
    fares:
      about: Ticket prices, passes and fees | Whether travel is affordable | Fares
      words: fare | price | cheap | pass
  reviews: |
    1 The 7:40 is a work of fiction. Written warning from my boss thanks to you {reliability -3}
    5 cheap, clean, on time {fares +2, cleanliness +2, reliability +2}
    2 He was texting at 100 on the motorway. {driving_safety -3} Seats were comfy I suppose. {onboard_comfort +1}
    4 Driver waited for me and lifted the pram on. {driver_courtesy +3} An evening service would be welcome. {timetable -1}
    3 Knees round my ears for six hours, {onboard_comfort -2} but it was nine quid. {fares +2}
    1 Zwei Stunden Verspätung, Klo völlig verdreckt. {reliability -3, cleanliness -3} Nie wieder {passenger_opinion -3}
    5 One every eight minutes and straight to the hospital, I've sold the car {timetable +3}
    3 Gets you there. {passenger_opinion +1}
    2 Fares up again, Sunday buses cut again {fares -2, timetable -2}
    4 Chauffeur aimable, conduite souple. {driver_courtesy +2, driving_safety +2}
    1 Looked my elderly mother in the eye and shut the doors on her. {driver_courtesy -3}
    5 Snow all the way over the pass {} and I never felt nervous, so careful. {driving_safety +3} Great company {passenger_opinion +3}
    3 Took the overnight to visit my brother. {} It leaves at 23:15. {timetable 0} App wouldn't show my ticket, {other -2} driver was decent about it. {driver_courtesy +1} Seat reclined a good way, {onboard_comfort +2} crumbs from the last person all over it. {cleanliness -1} Twenty minutes late in. {reliability -1}
    2 Sin aire acondicionado en pleno agosto, un horno {onboard_comfort -3}
    4 Haven't been late once this term. {reliability +2} Student pass is reasonable {fares +1}
    2 sticky floor, smells of wee {cleanliness -2}
    5 More legroom than any plane, slept the whole way. {onboard_comfort +3} Will use again. {passenger_opinion +2}
    2 Ένα δρομολόγιο το δίωρο, {timetable -2} και ποτέ στην ώρα του. {reliability -2}
    1 Slammed the brakes so hard a man fell, {driving_safety -3} then swore at him. {driver_courtesy -3}
    4 New electric ones are spotless. {cleanliness +3} Wifi's patchy {other -1}
    4 Puntuale e costa poco {reliability +2, fares +2}
    3 Nice drivers, bit heavy footed {driver_courtesy +2, driving_safety -1}
    1 worst operator in the country {passenger_opinion -3}
    3 Сиденья нормальные, {onboard_comfort +1} но билет дороговат. {fares -1}
    5 Booked late, {} no hassle at all, very good trip {passenger_opinion +2}
    2 A taxi costs less if there's two of you. {fares -2} They lost my bag as well. {other -3}
camera:
  concepts:
    overall_assessment:
      about: Verdict and recommendation | How satisfied the owner is with the camera | The camera overall
      words: camera | purchase | recommend | upgrade
    image_quality:
      about: Sharpness, colour and noise in stills | How good the photos come out | Picture quality
      words: photos | sharp | noise | colours | detail
    autofocus:
      about: Focus speed, tracking and accuracy | Whether it locks on to the subject | AF
      words: autofocus | tracking | hunts | focus
    video:
      about: Footage, frame rates and recording limits | How well it films | Video
      words: video | 4K | footage | recording | clips
    battery_life:
      about: Shots per charge and spares | How long the battery lasts | Battery
      words: battery | charge | drains | spare
    ease_of_use:
      about: Menus, buttons and dials | How intuitive it is to operate | Usability
      words: menu | intuitive | buttons | settings | dials
    portability:
      about: Size, bulk and weight | How easy it is to carry | Compactness
      words: compact | heavy | pocket | bulky | light
    ruggedness:
      about: Body materials and weather sealing | How solidly it is built | Build
      words: build | solid | plastic | sealed | broke
    connectivity:
      about: Phone app, wifi and transfers | Whether it connects to other devices | Wireless
      words: app | wifi | bluetooth | transfer | pairing
  reviews: |
    5 Sticks to a swallow's eye in flight, witchcraft. {autofocus +3} You can count the feathers. {image_quality +3}
    2 dead by lunchtime every single day {battery_life -2}
    3 Great photos, menus designed by a sadist. {image_quality +2, ease_of_use -3}
    1 Overheated twelve minutes into filming my daughter's wedding. {video -3} Unforgivable. {overall_assessment -3}
    4 Slips in a coat pocket so I actually take it. {portability +2} The app is a bit flaky. {connectivity -1}
    4 Tolle Bilder, solides Gehäuse. {image_quality +3, ruggedness +2} Ein Zweitakku schadet nicht. {battery_life -1}
    2 Grainy mush in low light, my phone does better. {image_quality -2}
    3 I mainly focus on landscapes. {} Does what I need. {overall_assessment +1}
    5 Survived a monsoon and a tumble down some temple steps {ruggedness +3}
    1 Battery door snapped off in week two {ruggedness -2} and the repair centre has had it since May. {other -3}
    4 Switched systems after fifteen years, so this was a big step. {} Skin tones are lovely straight out of camera. {image_quality +2} Every dial is where my fingers expect. {ease_of_use +2} Hunts a little at dusk. {autofocus -1} It shoots 4K, which I haven't tried. {video 0} Got 900 frames on a charge. {battery_life +2} My neck does know about it by evening. {portability -1} No regrets. {overall_assessment +2}
    2 Forty minutes to get one picture onto my phone {connectivity -2}
    5 love this little thing {overall_assessment +3}
    1 Lots of lovely sharp hedges behind my blurry children. {autofocus -3}
    3 Ligera, {portability +2} aunque se siente muy de plástico. {ruggedness -1}
    5 Footage is buttery even walking, {video +3} pairs with the tablet instantly. {connectivity +2}
    3 Stills are ok. {image_quality +1} Lenses cost a fortune. {other -2}
    2 Bulky and confusing so it lives in the cupboard. {portability -2, ease_of_use -2}
    4 Firmware update sorted the tracking, reliable now. {autofocus +2} Wish it did slow motion. {video -1}
    1 "Weather sealed". Died in drizzle. {ruggedness -3} Steer clear {overall_assessment -3}
    5 Total beginner and I had it figured out in an afternoon without the manual {ease_of_use +3}
    2 L'autofocus patine et la batterie fond à vue d'oeil. {autofocus -2, battery_life -2}
    3 Charges over USB. {battery_life 0} Clips go wobbly when you pan, {video -2} JPEGs are nice. {image_quality +2}
    4 whole weekend away on one battery {battery_life +2} viewfinder is a bit pokey {other -1}
    1 Purple fringes on everything, wifi never worked once. {image_quality -2, connectivity -3}
    5 軽くて持ち歩きやすいし、{portability +2} 画質も最高です。{image_quality +3}
    3 Hardly a leap from the last model. {overall_assessment -1} Feels sturdy. {ruggedness +2}
    4 No trouble with focus or with finding settings. {autofocus +2, ease_of_use +2}
car_dealer:
  concepts:
    buying_experience:
      about: The dealership and the purchase overall | Whether the customer would buy here again | Overall verdict
      words: dealer | dealership | recommend | experience
    salespeople:
      about: Sales staff, their manner and knowledge | How buyers are treated in the showroom | Sales team
      words: salesman | pushy | friendly | staff | pressure
    vehicle_condition:
      about: Mechanical state, bodywork and preparation | Whether the car was in good shape when sold | State of the car
      words: condition | fault | scratch | immaculate | tyres
    deal:
      about: Price, discounts, fees and trade-in value | How good a deal the buyer got | Price
      words: price | deal | discount | trade-in | admin fee
    financing:
      about: Loans, leases and monthly payments | How fair and simple the finance was | Finance
      words: finance | APR | loan | lease | approved
    transparency:
      about: Truthful adverts, history and disclosure | Whether the dealer tells the truth | Honesty
      words: honest | lied | as described | misleading | upfront
    handover:
      about: Collection, delivery dates and documents | Whether the car was ready when promised | Handover
      words: collection | ready | handover | delivery | paperwork
    aftersales:
      about: Warranty, repairs and follow-up | How well problems are handled after purchase | Aftercare
      words: warranty | aftersales | service department | repair | follow-up
  reviews: |
    5 Handed us the keys and left us to it, zero pressure. {salespeople +3} Car is like new. {vehicle_condition +3}
    1 Gearbox went after nine days. {vehicle_condition -3} Warranty covers everything except what breaks, it seems. {aftersales -3}
    3 Nice car, insulting offer for my old one. {vehicle_condition +2, deal -2}
    2 agreed 6.9% and the contract said 11.9 {financing -2, transparency -2}
    4 Knocked 800 off without much of a fight. {deal +2} Collection took longer than it should. {handover -1}
    1 Als unfallfrei verkauft, war aber ein Unfallwagen. {transparency -3} Nie wieder! {buying_experience -3}
    5 Battery died in week two, {vehicle_condition -1} they came to my house and swapped it that morning. {aftersales +3}
    2 I was the one buying and he spoke only to my husband. {salespeople -2}
    4 He pointed out a scuff I'd never have spotted. {transparency +2} Good place to buy. {buying_experience +2}
    3 average dealer {buying_experience 0}
    3 Needed something bigger with a third on the way. {} Took a three year lease. {financing 0} Saleswoman knew the range inside out {salespeople +2} and the price was about right. {deal +1} Then the date slipped twice {handover -2} and it came with dog hair in the boot. {vehicle_condition -1} They did valet it when I moaned. {aftersales +1} Customer parking is hopeless. {other -1}
    5 Credit's not great but they got me approved at a payment I can afford {financing +3}
    1 Drove two hours for a car they "definitely had". Sold last week. {transparency -3}
    4 Buen trato y coche entregado en la fecha prometida. {salespeople +2, handover +2}
    2 Best mates until you've paid, then try getting a call back about a leak. {aftersales -2}
    5 Ready early, full tank, even paired my phone for me. {handover +3} Third one I've had from them and not the last. {buying_experience +3}
    2 A 399 admin fee for printing two pages, bargain. {deal -2} Showroom's smart I'll give them that. {other +1}
    3 Finance was straightforward, {financing +2} could have done without the paint protection lecture. {salespeople -1}
    1 cowboys, keep walking {buying_experience -3}
    4 Exactly as advertised and cheapest for miles. {transparency +2, deal +3}
    2 Trois mois de retard et toujours pas de carte grise. {handover -3} Vendeur sympa pourtant. {salespeople +1}
    5 No big deal to them that I test drove five, endlessly patient. {salespeople +3}
    1 Bald tyres, rotten sills, and the warning light had been taped over. {vehicle_condition -3, transparency -3}
    4 Car run perfect since six month. {vehicle_condition +2} Interest is little high. {financing -1}
    3 Stood around for twenty minutes before anyone looked up. {salespeople -2} Fair trade in though. {deal +2}
    5 Uczciwy sprzedawca, auto w idealnym stanie. {transparency +3, vehicle_condition +3} Polecam. {buying_experience +2}
    2 Five weeks in their workshop and no loan car offered. {aftersales -2}
    4 All went smoothly, cheers lads {buying_experience +2}
car_park:
  concepts:
    overall_rating:
      about: General verdict, recommendation, repeat use | Whether drivers would park here again | The car park overall
      words: car park | recommend | avoid | again
    tariff:
      about: Hourly rates, day tickets, value | How much it costs to park | Parking prices
      words: price | rate | expensive | cheap | per hour
    paying:
      about: Ticket machines, payment app, card readers | How easy it is to pay | Payment process
      words: machine | app | pay | contactless | coins
    bay_size:
      about: Width of bays, ramps and pillars | Whether there is room to manoeuvre and open the doors | Tight or roomy
      words: narrow | tight | wide | ramp | bays
    availability:
      about: Free spaces, full floors, occupancy | Whether you can find a space | Getting a space
      words: full | spaces | empty | busy | circling
    security:
      about: Cameras, patrols, theft and lighting | How safe people and their cars are | Feeling safe
      words: safe | CCTV | theft | lit | guard
    penalties:
      about: Fines, charge notices and appeals | Whether the rules are enforced fairly | Fines
      words: fine | penalty | appeal | notice | warden
  reviews: |
    1 £100 demand in the post for being FOUR minutes over. {penalties -3} Avoid {overall_rating -3}
    4 always room on level 5 {availability +2} and a fiver all day is hard to beat {tariff +2}
    2 Had to climb out through the boot. {bay_size -3}
    3 It's fine. {overall_rating +1} Card only now btw {paying 0}
    5 I finish shifts at 2am {} and with the bright lights and the man doing rounds I've never once felt nervous. {security +3}
    1 Came back to a smashed window, cameras are apparently dummies {security -3} and they still wanted 28 quid {tariff -2}
    2 Both machines dead, app needs a signal, you're three floors underground. Genius. {paying -3}
    4 Wide bays, steep prices. {bay_size +2, tariff -2} Still my first choice in town. {overall_rating +2}
    3 stairwell stinks {other -2} but cheap enough {tariff +1}
    4 Mistyped my reg and got a notice, {penalties -1} to be fair they cancelled it the same day I appealed. {penalties +2} Never struggled for a spot. {availability +2}
    1 Sign said 40 free. Drove round for 25 minutes, not one. {availability -3} Then got fined for not paying for the privilege {penalties -3}
    5 tap your card at the barrier and go, couldnt be simpler {paying +3}
    2 Went for the matinee with my mum. {} The ramps are striped with other people's paint and now with mine. {bay_size -3} Lift out of order, {other -2} lads hanging about by the exit, {security -2} and three hours cost more than lunch. {tariff -2} Bus next time. {overall_rating -2}
    3 Get there before nine or forget it {availability -1}
    5 Best car park in the city {overall_rating +3} secure and you can actually get a pickup between the lines {security +2, bay_size +2}
    4 No issues paying. {paying +1} Could do with a few more lamps at the far end. {security -1}
    2 warden hides behind the bins waiting for tickets to run out {penalties -2}
    3 Evening rate starts at six. {tariff 0} Spaces on the snug side {bay_size -1}
    5 First two hours free!! {tariff +3} Handy for the station too {other +2}
    1 Machine ate my coins and printed nothing. {paying -3} Shambles of a place. {overall_rating -3}
    2 Viel zu eng für heutige Autos {bay_size -2} und 4 Euro die Stunde ist frech. {tariff -2}
    4 Parking bien surveillé, toujours de la place. {security +2, availability +2}
    1 me multaron con el ticket puesto, una verguenza {penalties -3}
    3 Prezzi onesti, {tariff +2} peccato che la cassa non dia resto. {paying -1}
    5 Отличная парковка, {overall_rating +3} охрана круглые сутки {security +2}
    2 Op zaterdag altijd vol. {availability -2}
care_home:
  concepts:
    family_opinion:
      about: The home overall, recommendation, gratitude | How satisfied residents and relatives are with the home | Overall opinion
      words: home | recommend | grateful | place
    personal_care:
      about: Washing, medication, nursing, continence | How well daily and medical needs are met | Standard of care
      words: care | medication | nursing | washed | neglected
    dignity:
      about: Respect, kindness, privacy | Whether residents are treated as people | Dignity and respect
      words: dignity | respect | kind | privacy | patronising
    staffing_levels:
      about: Number of carers, turnover, call-bell waits | Whether enough staff are on duty | Staffing
      words: understaffed | agency | bell | turnover | stretched
    meals:
      about: Food, drinks, menus and diets | How good the food is | Meals
      words: food | meals | lunch | menu | cook
    activities:
      about: Outings, music, crafts and company | Whether residents have things to do | Social life
      words: activities | outings | bingo | bored | singing
    premises:
      about: Bedrooms, lounges, garden, upkeep | How pleasant and clean the building is | The surroundings
      words: room | garden | building | smell | decor
    family_updates:
      about: Calls and news for relatives | Whether families are kept informed | Contact with family
      words: informed | phoned | updates | told | communication
  reviews: |
    5 Mum moved in last spring. {} They knock, they wait, they call her Mrs as she likes. {dignity +3} She's painting again at 91! {activities +3}
    1 Found dad in wet clothes with a sore nobody had dressed. {personal_care -3} We heard about his fall from the hospital, not from them. {family_updates -3}
    3 Kind carers, far too few of them. {dignity +2, staffing_levels -2}
    4 Building is a bit tired {premises -1} but the nursing is first rate {personal_care +3}
    2 parked in front of the telly from breakfast til bed {activities -2}
    5 I am a resident here. {} The roast is better than I ever made {meals +3} and my window looks on to roses. {premises +2}
    2 Looks like a hotel. {premises +2} Press the buzzer on a Sunday and you'll wait 40 minutes. {staffing_levels -3}
    1 They changed her with the door wide open, chatting over her like furniture. {dignity -3} We moved her out. {family_opinion -3}
    4 I live abroad {} so the weekly call and photos mean a lot. {family_updates +2} Teatime could be more than sandwiches. {meals -1}
    3 ok for respite {family_opinion +1} laundry lost two cardigans {other -1}
    5 Best decision we made for Nan {family_opinion +3}
    2 Grey mince, again. {meals -2} And the smell hits you at the front door {premises -2}
    4 Same faces for three years and always someone about. {staffing_levels +2} His diabetes has never been so well controlled. {personal_care +3}
    3 My aunt is on the first floor. {premises 0} She sold her own home to come here. {} She's always clean and gets her tablets, {personal_care +1} says the food is alright, {meals +1} but the minibus hasn't been out since June {activities -1} and I have to ring them to learn anything. {family_updates -1} Fees up again too. {other -2}
    1 one carer for 22 residents overnight, its dangerous {staffing_levels -3}
    5 In his last days someone always held his hand, {dignity +3} and they rang in time for us to be there. {family_updates +3} Thank you. {family_opinion +3}
    4 never a dull afternoon, good home cooking {activities +2, meals +2}
    2 Missed her heart pills twice in a month. {personal_care -3}
    3 I do wish they wouldn't use baby talk. {dignity -1} Garden's pleasant. {premises +1}
    2 Ständig neue Leiharbeiter, keiner hat Zeit. {staffing_levels -2} Das Essen kommt kalt. {meals -2}
    5 Ma mère est bien soignée et traitée avec un grand respect. {personal_care +2, dignity +3}
    1 Tres dias con fiebre y nadie nos avisó. {family_updates -3} No dejéis aquí a vuestros padres. {family_opinion -3}
    4 Camere luminose, {premises +2} ci vorrebbe qualche attività in più {activities -1}
    5 Η γιαγιά είναι πάντα περιποιημένη. {personal_care +3} Σας ευχαριστούμε! {family_opinion +3}
    3 Eten is redelijk, {meals +1} in het weekend te weinig personeel. {staffing_levels -2}
    4 Папа ухожен, лекарства дают вовремя, {personal_care +2} комната только тесновата. {premises -1}
cinema:
  concepts:
    general_impression:
      about: The cinema as a whole, a night out, recommendation | How much the customer liked this cinema | Overall impression
      words: cinema | theater | night out | recommend
    picture:
      about: Screen size, brightness, focus and projection | How good the film looks on screen | Image quality
      words: screen | picture | projection | blurry | 3D
    sound:
      about: Speakers, volume, bass and clarity of dialogue | How good the film sounds | Audio
      words: sound | volume | speakers | bass | loud
    seating:
      about: Seats, recliners, legroom and sightlines | How comfortable the seats are | Comfort
      words: seat | recliner | legroom | comfy | armrest
    snacks:
      about: Popcorn, nachos, sweets and drinks | How good the refreshments are | Concessions
      words: popcorn | nachos | drinks | snacks | hot dog
    pricing:
      about: Ticket and snack prices, memberships, booking fees | How expensive a trip is | Prices
      words: price | expensive | cheap | fee | membership
    audience_behaviour:
      about: Talking, phones and disruption by other viewers | Whether you can watch undisturbed | Other customers
      words: talking | phones | audience | disruptive | noisy
    programme:
      about: Choice of films, showtimes and special screenings | Whether they show what you want when you want | What's on
      words: selection | showtimes | screenings | listings | classics
    cleanliness:
      about: Sticky floors, rubbish and washrooms | How clean the auditorium and toilets are | Cleanliness
      words: clean | sticky | rubbish | toilets | filthy
  reviews: |
    5 Recliners so comfy my husband slept through act two {seating +3} and all tickets a fiver {pricing +3}
    1 Teenagers on speakerphone the ENTIRE film {audience_behaviour -3} told an usher twice, nothing {other -2}
    3 Good screen, stale popcorn. {picture +2, snacks -2}
    4 Only place in town showing subtitled and older stuff. {programme +3} Legroom is from a shorter generation {seating -1}
    2 my shoes made velcro noises all the way to row F {cleanliness -2}
    5 Bild gestochen scharf und der Ton ist der Hammer {picture +3, sound +3}
    2 So dim I couldn't tell who was who in the night scenes, {picture -2} and we could hear explosions from next door {sound -2}
    4 The film itself was rubbish {other -2} but thats not their fault, nice cinema {general_impression +2}
    1 Family of four with drinks, 96 dollars. We'll stream from now on. {pricing -3, general_impression -2}
    3 Sounds odd but I go alone on Mondays. {} Usually quiet, reasonably clean {audience_behaviour +1, cleanliness +1}
    5 Strict no phones rule and people actually respect it. Bliss. {audience_behaviour +3} Real butter on the popcorn too {snacks +2}
    2 nothing but superheroes on all ten screens {programme -2}
    4 You feel the bass in your ribs {sound +3} nachos bit pricey {pricing -1}
    1 First date night since the baby. {} Thirty five minutes of adverts. {other -2} My seat was damp, I don't want to know why, {cleanliness -3} hers wouldn't stay upright. {seating -2} Green line down the middle of the image throughout. {picture -3} Bloke behind narrated the plot. {audience_behaviour -2} Milkshake was nice. {snacks +1} What a waste of a babysitter. {general_impression -3}
    3 Butacas cómodas, {seating +2} pero casi no hay sesiones en versión original {programme -1}
    5 Long may this little picture house survive {general_impression +3}
    2 Volume was painful, my son had his hands over his ears. {sound -3} Lovely girl on the door though {other +2}
    4 Monthly pass is good value if you go twice {pricing +2} wish there were more early evening showings {programme -1}
    3 Screen 2 is the 3D one, upstairs. {picture 0} Bog standard multiplex {general_impression 0}
    1 Vomit in the sink when we arrived, still there three hours later. {cleanliness -3} Dump. {general_impression -3}
    5 70mm print looked glorious, {picture +3} not a whisper from a full house {audience_behaviour +2}
    2 Presque 15 euros pour un fauteuil défoncé, non merci {pricing -2, seating -2}
    4 Audio was out of sync at the start, {sound -1} they restarted it and it was perfect after {sound +2}
    3 Coke flat, hot dog edible. {snacks -1} Can't complain at the price {pricing +1}
    5 Horror all nighters, kids club, live opera, theres always something {programme +3} and its always immaculate {cleanliness +3}
    1 a boy kick my chair two hours and parents only laughing. {audience_behaviour -3} Last time I come {general_impression -2}
    4 sala limpinha e pipoca boa {cleanliness +2, snacks +2}
    3 Sofas are nice but the screen is barely bigger than my telly {seating +2, picture -2}
city_council:
  concepts:
    resident_approval:
      about: The council and its performance in general | How satisfied residents are with the local authority | Overall approval
      words: council | authority | city hall | municipality
    waste_collection:
      about: Bins, recycling, litter and the tip | How reliably rubbish is cleared | Rubbish
      words: bins | recycling | rubbish | litter | fly-tipping
    roads:
      about: Potholes, pavements, street lights and roadworks | How well streets are maintained | Roads
      words: pothole | road | pavement | street light | roadworks
    parks_and_libraries:
      about: Parks, playgrounds, libraries and pools | How good the public amenities are | Amenities
      words: park | library | playground | pool | green space
    local_tax:
      about: Council tax, charges and use of public money | Whether residents get value for what they pay | Tax
      words: tax | rates | charges | money | budget
    staff_helpfulness:
      about: Officers, clerks and the contact centre | How courteous and useful employees are | Staff
      words: staff | officer | clerk | helpful | rude
    responsiveness:
      about: Reply times, queues and processing delays | How quickly requests are dealt with | Waiting times
      words: waiting | response | ignored | quick | months
    online_services:
      about: Website, forms and online payments | How easy it is to do things online | The website
      words: website | online | form | portal | app
    housing:
      about: Social homes, tenant repairs and homelessness help | How well the council houses people | Housing
      words: housing | tenant | flat | damp | homeless
  reviews: |
    1 Bins missed three weeks running, we have rats now. {waste_collection -3} But the tax goes up like clockwork. {local_tax -2}
    5 The registrar was so kind when I came to register dad's death. {staff_helpfulness +3}
    2 pothole on our street is old enough to start school {roads -2, responsiveness -2}
    4 Parks are beautifully kept {parks_and_libraries +3} and recycling is simple. {waste_collection +2} Website needs work. {online_services -1}
    3 No better or worse than the last place I lived. {resident_approval 0}
    1 Black mould in my son's bedroom, he has asthma. {housing -3} Fourteen months of emails ignored. {responsiveness -3}
    2 Drei Monate auf einen Termin gewartet, {responsiveness -2} die Sachbearbeiterin war immerhin nett. {staff_helpfulness +1}
    5 Reported a dead street light on the app in seconds, {online_services +2} fixed the next evening. {responsiveness +3, roads +2}
    3 Polite staff, glacial pace. {staff_helpfulness +2, responsiveness -2}
    4 Renewed my permit online with no bother {online_services +2}
    3 We moved here six years ago. {} Collections are fortnightly. {waste_collection 0} The new library is a real asset {parks_and_libraries +3} and the tax isn't outrageous, {local_tax +1} however the pavements are a hazard with a buggy {roads -2} and the buses stop at seven. {other -2} You get passed round departments if you ring. {staff_helpfulness -1} Could do better. {resident_approval -1}
    1 Two million on a logo and a fountain {local_tax -3} while they shut the only swimming pool. {parks_and_libraries -3}
    5 Found me and the kids a warm flat within a week of being evicted. {housing +3, responsiveness +3} Forever grateful. {resident_approval +3}
    2 Form times out on page 9 of 10. Every time. {online_services -2}
    4 Ville propre et beaux espaces verts, {waste_collection +2, parks_and_libraries +2} impôts un peu élevés. {local_tax -1}
    1 couldnt run a bath {resident_approval -3}
    4 They billed me twice, {local_tax -1} a very patient man sorted it on the first call. {staff_helpfulness +2}
    2 Nowhere to park near my own house since the new scheme. {other -2} Consultation was a sham. {other -2}
    5 Bin crews out at six in the snow, never missed us once. {waste_collection +3}
    3 Resurfacing is good now it's done. {roads +2} Playground could use a lick of paint. {parks_and_libraries -1}
    1 Calles llenas de baches y basura por todas partes. {roads -3, waste_collection -3} Un desastre de ayuntamiento. {resident_approval -3}
    2 Woman at the counter rolled eyes because my English. {staff_helpfulness -3}
    4 Been a tenant 20 years, new boiler and windows fitted, can't complain. {housing +2}
    5 Well run city, {resident_approval +3} you can see where the money goes. {local_tax +2}
    3 Paying extra for garden waste grates a bit, {local_tax -1, waste_collection -1} the tip is well organised though. {waste_collection +2}
    2 Planning decision due in eight weeks, we're on week thirty. {responsiveness -2}
    5 Pratica fatta online in cinque minuti, certificato arrivato il giorno stesso. {online_services +3, responsiveness +3}
    4 Doing a decent job on a shrinking budget. {resident_approval +2} More cycle lanes please. {roads -1}
coffee_beans:
  concepts:
    customer_satisfaction:
      about: Verdict, loyalty and reordering | How happy the buyer is with the coffee | Overall satisfaction
      words: coffee | beans | reorder | recommend
    cup_taste:
      about: Flavour, acidity and bitterness | How the brewed coffee tastes | Taste
      words: taste | flavour | bitter | sour | smooth
    fragrance:
      about: Smell of the beans and the brew | How good it smells | Aroma
      words: smell | aroma | scent | fragrant
    freshness:
      about: Roast date and staleness | Whether the beans arrive fresh | Freshness
      words: fresh | stale | date | old | bloom
    roast:
      about: Roast level, evenness and oiliness | Whether the beans are roasted properly | The roast
      words: roast | dark | oily | even | scorched
    bag:
      about: Pouch, zip and valve | How well the packaging works | The bag
      words: bag | zip | resealable | valve | packaging
    value_for_money:
      about: Price per kilo and discounts | Whether it is worth the cost | Value
      words: price | value | expensive | kilo | bargain
    ethical_sourcing:
      about: Origin, traceability and pay for farmers | Whether it is responsibly sourced | Ethics
      words: farmers | fair | organic | traceable | sourcing
    shipping:
      about: Dispatch, courier and delivery time | How promptly the order arrives | Delivery
      words: delivery | arrived | dispatch | late | courier
  reviews: |
    5 Roasted Monday, on my doormat Wednesday. {freshness +3, shipping +2} Really does taste of blueberries. {cup_taste +3}
    1 Black, greasy, jammed my grinder. {roast -3} Like drinking an ashtray {cup_taste -3}
    3 ok for the office {customer_satisfaction +1}
    4 Smooth and nutty for a sensible price. {cup_taste +2, value_for_money +2} Wish the pouch resealed. {bag -1}
    2 Date on the bottom was eleven months ago. No bloom whatsoever. {freshness -2}
    5 Profumo meraviglioso appena apri il pacco, {fragrance +3} lo ricompro di sicuro. {customer_satisfaction +2}
    3 heavenly smell, sour cup {fragrance +3, cup_taste -2}
    4 I like that they name the farm and publish what they paid. {ethical_sourcing +2} Not cheap. {value_for_money -1}
    1 Three weeks and still no parcel. {shipping -3} Cancelled the subscription. {customer_satisfaction -2}
    2 Half the beans are pale and half scorched. {roast -2} Nice tin. {bag +1}
    4 Fancied a fresh start after years of pods. {} Came in two days {shipping +2} in a sturdy bag with a valve. {bag +2} It's a medium roast {roast 0} from a co-op in Peru. {ethical_sourcing 0} Took some dialling in, a little sharp at first, {cup_taste -1} but now it's all toffee {cup_taste +2} and the kitchen smells like a cafe. {fragrance +2} Will stick with it. {customer_satisfaction +2}
    5 the only reason i get up {customer_satisfaction +3}
    2 Same price, now 200g instead of 250. Did you think we wouldn't notice {value_for_money -2}
    1 Found a STONE in it, chipped the burrs. {other -3}
    3 Geschmacklich in Ordnung, {cup_taste +1} mir etwas zu dunkel geröstet. {roast -1}
    5 Not a hint of bitterness even black. {cup_taste +3} Organic and shade grown, which matters to me. {ethical_sourcing +2}
    2 Says ethical all over the front, yet no certification and they can't tell me the country. {ethical_sourcing -2} Drinkable. {cup_taste +1}
    4 A kilo for what others charge for half. {value_for_money +3} Courier was a day late {shipping -1}
    1 Seam had burst, beans loose in the box, stale and smelling of cardboard. {bag -3, freshness -2, fragrance -2}
    3 I use a moka pot. {} Bit flat, was hoping for more flavour. {cup_taste -1} Quick dispatch. {shipping +2}
    5 Beautifully even roast, always within a week of the date. {roast +3, freshness +2}
    2 Café viejo y sin aroma. {freshness -2, fragrance -2}
    4 First order went astray but the resend came next morning. {shipping +1} Good stuff. {customer_satisfaction +2}
    3 zip tears off every time {bag -2} coffees nice enough {customer_satisfaction +1}
    1 Read how their pickers are treated and I'm disgusted. {ethical_sourcing -3} You've lost a customer. {customer_satisfaction -3}
    5 Gott och fylligt, {cup_taste +2} snabb leverans! {shipping +2}
    2 Twenty quid for something no tastier than instant {value_for_money -2, cup_taste -2}
    4 Finally a light roast that isn't underdone. {roast +2} The brew guide card was a nice touch. {other +1}
conference:
  concepts:
    event_overall:
      about: The conference as a whole | Whether the attendee would come again | Overall rating
      words: conference | event | summit | next year
    talks:
      about: Speakers, keynotes, panels and workshops | How interesting and useful the sessions were | Content
      words: talk | speaker | keynote | session | workshop
    networking:
      about: Contacts, socials and hallway conversations | How easy it was to meet useful people | Networking
      words: networking | contacts | meet | social | attendees
    organisation:
      about: Registration, scheduling and timekeeping | How smoothly the event was run | Logistics
      words: organised | schedule | registration | badge | overran
    venue:
      about: Halls, seating, temperature and location | How comfortable and convenient the venue was | The venue
      words: venue | room | hall | seats | location
    catering:
      about: Lunch, coffee and snacks | How good the refreshments were | Food and drink
      words: lunch | coffee | food | catering | buffet
    av_and_wifi:
      about: Sound, screens, streaming and wifi | Whether the technology worked | Tech setup
      words: wifi | microphone | projector | stream | audio
    ticket_price:
      about: Cost of passes and add-ons | Whether attending was worth the fee | Price
      words: price | ticket | pass | expensive | value
  reviews: |
    5 Filled a whole notebook, not one weak session. {talks +3} See you next year! {event_overall +3}
    1 Paid 1400 to be sold to by sponsors for two days. {ticket_price -3, talks -3}
    3 Good speakers sad sandwiches {talks +2, catering -2}
    2 Missed the keynote because I was still in the badge line. {organisation -2}
    4 Came away with two clients and a possible co-author. {networking +3} Main hall was arctic. {venue -1}
    2 a tech event with no working wifi, you couldnt make it up {av_and_wifi -2}
    5 Ponencias de altísimo nivel y organización impecable. {talks +3, organisation +3}
    3 Fine, much like last time. {event_overall +1}
    1 Stream died ten minutes in and never came back. {av_and_wifi -3} Organisers went silent. {organisation -3}
    4 Ran to the minute, {organisation +2} and right by the station. {venue +2} Please keep the coffee out all day. {catering -1}
    3 First time attending, work sent me. {} My talk was on computer networking, track B. {talks 0} The hands-on workshop was excellent {talks +3} but the three things I most wanted were all in one slot {organisation -2} and people were sitting on the floor. {venue -2} Lunch was decent. {catering +1} Hotel was grim, not their fault. {other -1} On the fence about returning. {event_overall 0}
    5 Went alone and never ate alone, the newcomer tables are genius. {networking +3}
    2 Four panellists agreeing with each other for an hour. Riveting. {talks -2} Nice building. {venue +2}
    4 Student rate is a bargain {ticket_price +3}
    1 Chaotisch organisiert, Räume völlig überfüllt, {organisation -3, venue -2} schade um die Zeit. {event_overall -3}
    3 DJ at the mixer was so loud you couldn't talk to anyone. {networking -2} Morning sessions were worthwhile. {talks +2}
    5 Crisp sound, live captions, recordings up that night. {av_and_wifi +3} Even the vegan food was great. {catering +2}
    2 Lunch ran out by 12.20. {catering -2} At that ticket price! {ticket_price -2}
    4 I would like more advanced topic, {talks -1} but I met many interesting colleague. {networking +2}
    1 No lift to the stage or the breakouts, I use a wheelchair. {venue -3} Won't be attending again. {event_overall -2}
    4 Bonne édition, {event_overall +2} quelques soucis de micro le premier jour. {av_and_wifi -1}
    5 best in the field, hands down {event_overall +3}
    2 Everyone stuck with their own company. {networking -2} Tote bag full of landfill too. {other -1}
    3 Slides unreadable from the back, {av_and_wifi -2} pass was fairly priced I suppose. {ticket_price +1}
    4 A speaker dropped out and they had a replacement up in minutes, {organisation +2} who turned out to be the highlight. {talks +3}
    1 They handed my details to every exhibitor, phone hasn't stopped. {other -3}
    3 会場はきれいでしたが、{venue +2} 参加費が少し高いです。{ticket_price -1}
    5 The closing keynote changed how I do my job. {talks +3} Cheap at twice the fee. {ticket_price +3}
cookbook:
  concepts:
    verdict:
      about: General impression and recommendation | Whether the cookbook is worth having | The book overall
      words: cookbook | book | recommend | favourite
    taste:
      about: Flavour and seasoning of the finished dishes | How good the food turns out to eat | Taste
      words: delicious | bland | flavour | tasty | seasoning
    instructions:
      about: Method, quantities and oven temperatures | Whether the recipes are clear and accurate | Directions
      words: instructions | steps | measurements | method | errors
    ingredient_availability:
      about: Shopping lists, staples and specialist items | How easy it is to get hold of the ingredients | Finding ingredients
      words: ingredients | supermarket | obscure | pantry | substitute
    photos:
      about: Pictures and illustrations | Whether the dishes are well photographed | Photography
      words: photo | picture | images | illustrated
    effort:
      about: Preparation time, faff and washing up | How much work the dishes take | Time and effort
      words: quick | fiddly | prep | hours | weeknight
    variety:
      about: Range of dishes and diets covered | Whether there is enough choice of recipes | Selection
      words: variety | range | repetitive | vegetarian | choice
  reviews: |
    5 My copy is covered in splashes, highest honour in this house. {verdict +3} The lemon dal is out of this world. {taste +3}
    2 sure let me just pop to the village shop for yuzu and dried barberries {ingredient_availability -2}
    1 Tablespoon of salt where it should say teaspoon. Ruined my son's birthday cake. {instructions -3}
    4 Tasty, quick dinners {taste +2, effort +2} though I'd like a picture for each one. {photos -1}
    3 Stunning photos, so-so food {photos +3, taste -1}
    3 A present from my sister in law. {} Half of it is chicken. {variety -1} What I tried was alright. {taste +1}
    5 Enfin des recettes bien expliquées, avec ce qu'on a dans le placard ! {instructions +2, ingredient_availability +2}
    2 "20 minute meals" if you own a sous chef. {effort -2} Took me an hour and five pans. {effort -2}
    4 Breakfasts, soups, bakes, plenty for the vegan in the family. {variety +2} Won't lie flat on the counter, annoyingly. {other -1}
    1 Made four things and the dog refused two {taste -3} Don't bother {verdict -2}
    5 brilliant book {verdict +3}
    3 Weights are in grams. {instructions 0} There are about eighty recipes. {variety 0} Haven't cooked from it yet. {}
    4 I retired last spring and had never boiled more than an egg. {} She tells you what it should look and smell like at each stage, {instructions +3} and the step by step shots help. {photos +2} Nothing needs a special trip. {ingredient_availability +2} The pies do eat up an afternoon {effort -1} but my wife had thirds. {taste +3} Nice stories about her gran as well. {other +2} Very pleased. {verdict +2}
    2 More pictures of the author in a field than of food {photos -2} and it's the same traybake thirty times. {variety -2}
    1 Mengenangaben stimmen hinten und vorne nicht. {instructions -3} Geht zurück. {verdict -2}
    5 One pot, ten minutes chopping, done. {effort +3} Not had a dud dinner yet. {taste +2}
    2 The onions are listed and then never mentioned again. {instructions -2} Pretty to flick through I suppose {photos +1}
    4 double the garlic, its a bit timid, {taste -1} otherwise a keeper {verdict +2}
    3 Easy to follow but hard to shop for. {instructions +2, ingredient_availability -2}
    1 Index is useless, wrong page numbers throughout. {other -3} Her taste in crockery is irrelevant to me. {} Waste of shelf space. {verdict -3}
    5 Tem receita pra tudo, {variety +3} e as fotos dão água na boca {photos +3}
    2 Everything needs marinating overnight and still comes out bland. {effort -2, taste -2}
    4 She gives a swap for anything unusual, which I appreciate living abroad. {ingredient_availability +2} Wish there were more puddings {variety -1}
    3 its ok {verdict +1}
    1 Dark blurry images like a takeaway menu, {photos -2} method reads as if machine translated, no oven temps AT ALL {instructions -3}
    5 Never thought I could make dumplings, the directions leave no room for doubt. {instructions +3} Bought two more for friends. {verdict +3}
    3 Lekkere gerechten, {taste +2} maar je staat wel uren in de keuken. {effort -2}
    4 Better spread of dishes than her first one and far less faff. {variety +2, effort +2}
coworking_space:
  concepts:
    member_satisfaction:
      about: The workspace as a whole, renewing, recommending | How happy members are overall | General verdict
      words: coworking | space | place | recommend
    internet:
      about: Wifi speed, dropouts, wired connection | How reliable the connection is | Internet
      words: wifi | internet | connection | ethernet | speed
    noise:
      about: Chatter, music, quiet zones | Whether it is quiet enough to concentrate | Noise level
      words: quiet | loud | noisy | focus | music
    desks:
      about: Desks, chairs, monitors, sockets | How comfortable the workstations are | Desk setup
      words: desk | chair | monitor | ergonomic | sockets
    meeting_rooms:
      about: Conference rooms, phone booths and their booking | Whether you can get a good room for a meeting or call | Meeting rooms
      words: meeting room | booth | boardroom | projector | booking
    community:
      about: Other members, events, networking | How sociable and welcoming it feels | Community
      words: community | events | networking | members | cliquey
    membership_cost:
      about: Day passes, monthly rates, add-on charges | Whether it is worth the money | Price
      words: price | rate | day pass | expensive | value
  reviews: |
    5 Found two clients and a climbing partner over the Thursday lunches. {community +3}
    2 gorgeous plants {other +1} shame I had to tether to my phone all day {internet -2}
    4 Fast wifi and proper chairs. {internet +2, desks +2} Another phone booth or two would help. {meeting_rooms -1}
    1 Sales team next to me has a GONG. {noise -3} Cancelled after a week {member_satisfaction -3}
    3 fine for a day {member_satisfaction +1} 35 is a bit steep tho {membership_cost -1}
    1 Booked the boardroom for investors and found a yoga class in it. {meeting_rooms -3}
    5 Library silent upstairs, {noise +3} finished my thesis here. {} Cheaper than what I spent in cafes {membership_cost +2}
    2 wooden stools, one socket between six. my back hates me {desks -2}
    3 Three months and no one has said hello. {community -2} Connection never drops at least. {internet +2}
    4 Hot desks are on the second floor. {desks 0} Rooms are easy to reserve and the screens just work. {meeting_rooms +2}
    5 love it here {member_satisfaction +3}
    2 They put the rent up 30% and now charge for printing {membership_cost -2}
    4 I was in town for a networking hardware expo. {} Uploaded 40GB in minutes {internet +3} playlist slightly too loud {noise -1}
    3 Been here since it opened. {} Standing desks are still great {desks +2} and the regulars are lovely, {community +2} but you hear every word from the kitchen, {noise -2} the booths are hogged all day {meeting_rooms -2} and it's freezing. {other -2} Not sure I'll renew. {member_satisfaction -1}
    1 Kicked off my job interview three times by their so called fibre {internet -3}
    5 Friendly crowd, zero distractions, honest price. {community +2, noise +2, membership_cost +2}
    4 Coffee is excellent {other +3} loan monitors are decent too {desks +1}
    2 The "events" are just people pitching at you. {community -2} Not for me {member_satisfaction -2}
    3 calm enough, overpriced {noise +1, membership_cost -2}
    4 WLAN stabil, Tische höhenverstellbar. {internet +2, desks +2}
    2 Impossible de se concentrer, tout le monde est en visio {noise -2} faute de cabines. {meeting_rooms -2}
    5 Gente majisima, te sientes parte desde el primer día. {community +3} Un diez. {member_satisfaction +3}
    3 Sala riunioni ben attrezzata {meeting_rooms +2} ma l'abbonamento è caro {membership_cost -2}
    1 Интернет падает каждый час, {internet -3} не советую. {member_satisfaction -2}
    5 Fijne plek, {member_satisfaction +2} lekker rustig {noise +2}
    2 Άβολες καρέκλες για τόσα λεφτά {desks -2, membership_cost -1}
cruise:
  concepts:
    holiday:
      about: The cruise, the trip and the line overall | How much the passenger enjoyed the voyage | Overall experience
      words: cruise | holiday | trip | voyage | sail again
    cabin:
      about: Stateroom, bed, bathroom and balcony | How comfortable and quiet the cabin was | The cabin
      words: cabin | stateroom | balcony | bed | shower
    dining:
      about: Restaurants, buffet and menus | How good the food on board was | Food
      words: food | buffet | dinner | restaurant | menu
    crew:
      about: Stewards, waiters and guest services | How attentive and friendly the crew were | Service
      words: crew | steward | waiter | staff | service
    entertainment:
      about: Shows, music, clubs and activities | Whether there was enough to enjoy on board | Entertainment
      words: show | band | entertainment | quiz | kids club
    ports_and_excursions:
      about: Itinerary, stops and shore tours | How rewarding the time ashore was | Destinations
      words: port | excursion | itinerary | tour | ashore
    ship_facilities:
      about: Pools, decks, lifts and public areas | How well kept and spacious the ship is | The ship
      words: ship | pool | deck | crowded | loungers
    embarkation:
      about: Check-in, boarding, luggage and disembarking | How smooth getting on and off was | Boarding
      words: boarding | embarkation | terminal | check-in | disembark
    value_for_money:
      about: Fare, drinks packages, gratuities and extras | Whether it was worth the cost | Value
      words: price | extras | gratuities | value | fare
  reviews: |
    5 Waking up in the fjords is something I'll never forget. {ports_and_excursions +3} Our steward knew our names from day one. {crew +3}
    1 Toilet backed up for three days, cabin reeked. {cabin -3} Guest services shrugged. {crew -3} Honeymoon ruined. {holiday -3}
    3 lovely crew, canteen food {crew +2, dining -2}
    2 Nickel and dimed from morning to night, even for water. {value_for_money -2}
    4 Kerb to cocktail in twenty minutes. {embarkation +3} Shows were good if a little samey. {entertainment +1}
    5 Essen hervorragend, Kabine geräumig, {dining +3, cabin +2} jederzeit wieder! {holiday +3}
    2 Five thousand people and two pools the size of a bath. {ship_facilities -2}
    1 Dropped three of five ports, the very ones we booked for. {ports_and_excursions -3}
    4 Didn't see the kids all week, they adored the club. {entertainment +3} Drinks package is steep. {value_for_money -1}
    3 Pleasant enough week. {holiday +1} Weather was foul. {other -2}
    3 This was our ninth sailing, for our ruby anniversary. {} We had an inside on deck 6. {cabin 0} Check in was a shambles, {embarkation -2} and the old girl is showing rust. {ship_facilities -1} Main dining room still does a fine beef wellington {dining +2} though the waiters are run off their feet. {crew -1} Good guest lecturer. {entertainment +2} The volcano tour was mostly coach. {ports_and_excursions -1} Not the line it was. {holiday -1}
    5 Stunning ship, always a quiet corner to read in {ship_facilities +3}
    2 We were under the nightclub. Bass through the pillow till 3. {cabin -2} Stops were nice. {ports_and_excursions +2}
    4 Can't grumble at 70 a night all in. {value_for_money +2}
    1 Tre ore sotto il sole per imbarcarsi e valigia persa. {embarkation -3} Mai più. {holiday -3}
    5 The acrobats!! The piano bar!! {entertainment +3} came home half a stone heavier and regret nothing {dining +3}
    2 Unless you love bingo bring a book. {entertainment -2}
    4 Aircon was broken, {cabin -1} reception moved us to a balcony within the hour. {crew +3}
    3 Only four hours in each city, is not enough. {ports_and_excursions -2} Bed was comfortable. {cabin +2}
    1 Lukewarm buffet, raw chicken twice, {dining -3} and tips added to the bill without asking. {value_for_money -2}
    5 trip of a lifetime {holiday +3}
    4 Tripulação muito atenciosa e navio lindo, {crew +3, ship_facilities +2} só o desembarque que demorou. {embarkation -1}
    2 Lifts always full, slides always shut. {ship_facilities -2} Wifi unusable. {other -2}
    3 A glass of port after dinner became our ritual. {} Food was okay, shower's a squeeze. {dining +1, cabin -1}
    4 Was sure I'd hate cruising and I didn't. {holiday +2} Snorkel trip was the best bit. {ports_and_excursions +3}
    2 Spectacles ringards et excursions hors de prix. {entertainment -2, value_for_money -2, ports_and_excursions -1}
    1 Rudest bar staff on the seven seas. {crew -3} Four grand down the drain. {value_for_money -3}
    5 Couldn't fault a single meal or a single member of staff. {dining +3, crew +3}
crypto_exchange:
  concepts:
    general_sentiment:
      about: The exchange overall, staying or leaving | How users feel about the platform as a whole | Overall sentiment
      words: exchange | platform | recommend | avoid
    withdrawals:
      about: Cashing out, transfers out, holds | How easily you can get your money out | Withdrawals
      words: withdraw | cash out | pending | frozen | payout
    trading_fees:
      about: Commission, spread, charges | How much it costs to trade | Fees
      words: fees | spread | commission | maker | taker
    verification:
      about: ID checks, selfies, proof of funds | How painful it is to get verified | KYC
      words: KYC | verification | passport | selfie | documents
    account_security:
      about: Two-factor login, theft, custody | Whether funds are safe from thieves | Security
      words: secure | 2FA | hacked | stolen | cold storage
    uptime:
      about: Outages, lag, maintenance | Whether the platform stays up when markets move | Stability
      words: down | outage | crash | lag | stable
    coin_selection:
      about: Listed coins, tokens and pairs | How many assets can be traded | Coin choice
      words: coins | tokens | pairs | listed | altcoins
    support:
      about: Tickets, live chat, agents | How helpful customer support is | Support
      words: support | ticket | chat | agent | bot
  reviews: |
    1 Deposits take seconds, funny that. My 4k has been "pending" since August {withdrawals -3} and all I get is a bot. {support -3}
    5 money in my bank before I'd put the phone down {withdrawals +3}
    2 "Zero commission" and a 3% spread lol {trading_fees -2}
    4 Passport approved in five mins. {verification +2} Would like more small caps. {coin_selection -1}
    1 Goes offline every single time the market moves. Couldnt close, got liquidated. {uptime -3}
    3 Every token under the sun, pricey to trade them. {coin_selection +2, trading_fees -2}
    5 Someone tried to log in from abroad and it was blocked instantly. {account_security +3} A real person rang to walk me through it. {support +3}
    2 seventh selfie rejected. its my face, i dont have another {verification -2}
    4 The market crashed the week I joined, my own fault. {} Site never so much as stuttered. {uptime +2}
    3 does what it says {general_sentiment +1}
    1 Wallet emptied overnight with no alert, no code, nothing. {account_security -3} STAY AWAY {general_sentiment -3}
    5 Lowest maker fees I've found and hardware key support. {trading_fees +3, account_security +2}
    3 You need ID to sign up. {verification 0} Charts are cluttered {other -1} and payouts are not exactly quick. {withdrawals -1}
    2 Customer since 2019. {} Out of nowhere they want ten years of payslips, {verification -2} can't take anything out meanwhile, {withdrawals -3} ticket closed twice unanswered. {support -2} They delisted half my coins too. {coin_selection -2} Moving on. {general_sentiment -2}
    4 Transfer out got stuck {withdrawals -1} chat sorted it in 20 minutes {support +2}
    5 only exchange I'd tell my dad to use {general_sentiment +3}
    4 Staking rewards are nice {other +2} and it has all the pairs I need {coin_selection +2}
    2 SMS is the only second factor, seriously? {account_security -2}
    3 Bit too much weekend maintenance. {uptime -1} Charges are tolerable {trading_fees +1}
    4 Verifizierung ging fix, Gebühren fair. {verification +2, trading_fees +2}
    1 Retrait bloqué depuis 2 mois, {withdrawals -3} fuyez. {general_sentiment -3}
    3 Muchas monedas {coin_selection +2} pero se cae cuando hay volumen {uptime -2}
    5 Mai un disservizio in tre anni, {uptime +3} assistenza gentile. {support +2}
    2 Комиссии конские, поддержка молчит {trading_fees -3, support -2}
    4 Νιώθω ότι τα λεφτά μου είναι ασφαλή. {account_security +2}
    2 Al drie weken aan het wachten tot mijn ID is goedgekeurd {verification -2}
dating_site:
  concepts:
    overall_opinion:
      about: The dating service as a whole | Whether the member thinks it is worth joining | Overall opinion
      words: site | service | recommend | waste of time
    match_quality:
      about: Suggestions, compatibility and filters | How well suggested people suit you | Matches
      words: matches | compatible | algorithm | filters | suggestions
    member_pool:
      about: Number and activity of members nearby | Whether there are enough active people | User base
      words: members | active | nearby | inactive | choice
    authenticity:
      about: Fake profiles, bots, scammers and verification | Whether the people are real | Genuine profiles
      words: fake | bot | scammer | verified | genuine
    safety:
      about: Moderation, blocking, harassment and privacy | How well members are protected | Safety
      words: safe | block | report | harassment | privacy
    membership_price:
      about: Subscription cost, credits and paywalls | Whether paying is good value | Price
      words: price | paywall | premium | free | credits
    app_usability:
      about: Design, navigation, chat and bugs | How smoothly the app works | The app
      words: app | interface | crash | easy | notifications
    cancellation:
      about: Auto-renewal, cancelling and account deletion | How easy it is to leave | Cancelling
      words: cancel | auto-renew | delete | unsubscribe
  reviews: |
    5 Second person it suggested is now my husband. {match_quality +3} Thank you!! {overall_opinion +3}
    1 every single "woman" wants to teach me crypto {authenticity -3}
    2 Same nine faces within fifty miles. {member_pool -2} Probably better in a city. {}
    3 Slick app, everything's behind a paywall. {app_usability +2, membership_price -2}
    4 Selfie check means people look like their photos. {authenticity +2} Bit pricey. {membership_price -1}
    1 Renewed me for a full year with no warning and there's no cancel button anywhere. {cancellation -3}
    1 Nur Fakeprofile, {authenticity -3} und jede Nachricht kostet Geld. {membership_price -2} Finger weg. {overall_opinion -3}
    5 Flagged a creep and he was gone within the hour, I've never felt so looked after on one of these. {safety +3}
    2 I put non smoker, local, over 50. So naturally I get smokers of 28 in another country. {match_quality -2}
    3 no worse than the others {overall_opinion +1}
    4 Widowed three years and my daughter talked me into it. {} I took the six month plan. {membership_price 0} Setting up was simple {app_usability +2} and there are plenty of folk my age. {member_pool +2} One obvious con man, {authenticity -1} but several gentlemen I had lots in common with. {match_quality +2} Glad I tried. {overall_opinion +2}
    2 Messages vanish and it logs me out constantly {app_usability -2}
    1 Reported a man for threats, twice. He's still on there. {safety -3}
    5 Beaucoup de monde dans ma région et des profils sérieux. {member_pool +2, authenticity +2}
    4 You can actually chat for free, unlike most. {membership_price +2} Too many ads mind. {other -1}
    3 Matches are decent on paper, {match_quality +1} half haven't logged in since last year. {member_pool -2}
    5 Met someone, closed my account in two clicks, no guilt trip. {cancellation +2} Does what it promises. {overall_opinion +2}
    2 Twelve likes the day my plan expires, all gone once I pay. Funny that. {authenticity -2}
    1 soul destroying, dont bother {overall_opinion -3}
    4 I like that I can hide my profile from contacts. {safety +2} Notifications could be less laggy. {app_usability -1}
    3 La app va bien, pero hay poca gente en mi zona. {app_usability +1, member_pool -2}
    2 Took three emails to get my profile deleted. {cancellation -2} Had one nice date tbf. {match_quality +1}
    5 The long questionnaire pays off, everyone I met was my kind of person. {match_quality +3} Worth the money. {membership_price +2}
    1 Banned for no reason {other -3} a day after handing over 120, what a rip off. {membership_price -3}
    3 My date cancelled for a football match lol. {} Site itself is okay. {overall_opinion +1}
    4 Real peoples, not bots, and easy for use. {authenticity +2, app_usability +2}
    2 Assinatura cara demais e as sugestões não têm nada a ver comigo. {membership_price -2, match_quality -2}
    5 never run out of new people, three dates this month {member_pool +3}
dentist:
  concepts:
    recommendation:
      about: The practice overall, loyalty, word of mouth | Whether the patient would send others to this dentist | Overall opinion
      words: practice | dentist | recommend | clinic
    dental_work:
      about: Fillings, crowns, implants, cleanings and their results | How well the treatment was done and whether it lasts | Quality of treatment
      words: filling | crown | implant | root canal | result
    gentleness:
      about: Pain, numbing and a light or rough touch | How much the treatment hurts | Painlessness
      words: pain | gentle | rough | numb | hurt
    reassurance:
      about: Calming nervous patients, patience, no judgement | Whether the dentist puts people at ease | Chairside manner
      words: nervous | anxious | calm | at ease | patient
    fees:
      about: Charges, estimates and payment plans | How much treatment costs | Prices
      words: cost | price | fee | expensive | payment plan
    appointments:
      about: Availability, emergency slots, cancellations, running late | How easy it is to be seen when you need it | Scheduling
      words: appointment | booking | slot | cancelled | wait
    honesty:
      about: Unnecessary treatment, upselling, straight advice | Whether the dentist only proposes what is needed | Trustworthiness
      words: honest | trust | upsell | unnecessary | second opinion
    reception:
      about: Receptionists, front desk and phone manner | How the front desk treats patients | Front desk
      words: receptionist | front desk | phone | greeting
  reviews: |
    5 Hadn't been in 15 years out of pure fear. {} No lecture, she let me stop whenever I raised my hand {reassurance +3} and I never even felt the needle {gentleness +3}
    1 Told I needed seven fillings. Second opinion: zero. {honesty -3} Stay well away {recommendation -3}
    4 Crown matches perfectly. {dental_work +3} Not cheap mind {fees -1}
    2 they've moved my check up three times now {appointments -2} and the woman on the phone acts like its my fault {reception -2}
    3 Thorough clean, heavy handed hygienist. {dental_work +2, gentleness -2}
    5 Samstag mit Zahnschmerzen angerufen und sofort drangekommen. {appointments +3} Hat überhaupt nicht wehgetan! {gentleness +2}
    1 He kept drilling while I was crying that I wasnt numb. {gentleness -3, reassurance -3}
    4 Nice practice {recommendation +2} parking is a pain though {other -1}
    2 Filling fell out in a week, on a banana {dental_work -2} and they wanted 120 to redo it {fees -2}
    5 I went in asking for veneers and he talked me OUT of them, said my teeth were fine. Who does that {honesty +3}
    3 Check up is 60, xrays extra. {fees 0} Could do with some evening slots. {appointments -1} Dentist is alright {recommendation +1}
    4 Front desk are always smiley and I'm called in on the dot {reception +2, appointments +2}
    1 Me sacaron la muela equivocada. {dental_work -3} Y todavia pretendian cobrarme {fees -3}
    2 every visit is a sales pitch for whitening {honesty -2} feel like a wallet with gums {recommendation -2}
    5 Broke a front tooth ten days before my wedding. {} The receptionist was so sweet while I sobbed down the phone {reception +3} and found me a gap that afternoon. {appointments +3} Dentist had me laughing within minutes. {reassurance +2} Jaw ached a bit from the injection {gentleness -1} but you truly cannot see the join. {dental_work +3} Less than I had feared too. {fees +1} Whole family is switching. {recommendation +3}
    3 ok for basic stuff {dental_work +1}
    4 Bite felt high at first, {dental_work -1} they adjusted it and its spot on now {dental_work +2} no charge either {fees +2}
    2 My 6 year old was scared and he just sighed and looked at his watch. {reassurance -2} Nice fish tank. {other +1}
    5 root canal and I fell asleep lol {gentleness +3}
    1 Four months wait with an abscess, "try a pharmacy". {appointments -3} Rudest desk staff I ever met. {reception -3}
    3 Bon travail mais tarifs élevés, {dental_work +2, fees -2} secrétaire un peu sèche. {reception -1}
    4 Doctor show me on camera which tooth really need repair and which can wait, no pushing. {honesty +2} Interest free instalments is helpful {fees +2}
    2 Dentures have never fitted despite five visits. {dental_work -2} They are kind about my nerves, I will say. {reassurance +1}
    5 Twenty years with them and wouldn't go elsewhere {recommendation +3}
    3 Not convinced I needed that night guard tbh {honesty -1} but the extraction was fairly painless {gentleness +1}
    1 Quoted 800, billed 2100!!! {fees -3} Instruments didn't look sterile either {other -3}
    5 mãos de fada e preço justo, {gentleness +3, fees +2} recomendo demais {recommendation +3}
    4 Very calming manner, usually runs ten mins late {reassurance +2, appointments -1}
driving_school:
  concepts:
    overall_experience:
      about: The school as a whole, recommendations and regrets | How happy the learner is with the driving school | Overall experience
      words: school | recommend | experience | overall
    teaching:
      about: Explanations, feedback and lesson structure | How well the instructor teaches you to drive | Teaching quality
      words: teaching | explain | feedback | lesson | learned
    instructor_manner:
      about: Patience, calm and courtesy of instructors | Whether the instructor puts learners at ease | Instructor's attitude
      words: patient | calm | shouted | friendly | rude
    availability:
      about: Free slots, waiting lists and booking | How easy it is to get lessons when you want them | Lesson availability
      words: slot | booking | waiting list | flexible | available
    punctuality:
      about: Late arrivals, no-shows and cancelled lessons | Whether booked lessons start and end on time | Timekeeping
      words: late | on time | cancelled | punctual
    cars:
      about: Age, condition and cleanliness of training vehicles | How good the cars are to learn in | The cars
      words: car | vehicle | clutch | gearbox
    fees:
      about: Hourly rates, packages and extras | Whether lessons are worth what they cost | Cost
      words: price | fee | expensive | discount | rate
  reviews: |
    5 PASSED!!! {} Cannot thank you lot enough {overall_experience +3}
    1 He yelled every time I stalled and I went home in tears most weeks. {instructor_manner -3} Nearly gave up driving for good. {} Stay away {overall_experience -3}
    4 clear explanations and always on time, {teaching +2, punctuality +2} bit steep per hour tho {fees -1}
    2 Paid for a block of ten in March. {fees 0} It's July and they have managed to fit in three. {availability -3}
    3 Lovely lady, ancient car. {instructor_manner +2, cars -2}
    5 I'm 47 and had failed twice elsewhere. {} She drew the roundabout on a pad and suddenly it all clicked. {teaching +3} Never so much as a sigh when I got it wrong {instructor_manner +2}
    2 Viermal kurzfristig abgesagt, {punctuality -2} und für jede Kleinigkeit wird extra kassiert. {fees -2} Die Autos sind immerhin neu. {cars +1}
    3 does the job i guess {overall_experience +1}
    1 Great if you want to pay to circle the same car park for 20 hours while a man checks his phone {teaching -3}
    4 They worked round my night shifts no problem. {availability +2} Theory app keeps logging me out. {other -1}
    5 Monitrice très pédagogue et d'une patience d'ange, {teaching +3, instructor_manner +3} je recommande {overall_experience +2}
    2 An "hour" here starts ten past and ends five to. {punctuality -2} Car stinks of smoke as well {cars -2}
    4 Learnt in the automatic. {cars 0} Cheapest of the four I rang. {fees +2} Some Sunday slots would be nice. {availability -1}
    3 Signed up my son after his birthday. {} Six weeks on the waiting list, {availability -2} then the first bloke was sarcastic with him. {instructor_manner -2} To be fair the office sorted a swap the same day {other +2} and the new one gives proper notes after each drive. {teaching +2} Rates have gone up twice since. {fees -1} Mixed bag really. {overall_experience 0}
    1 Un sacacuartos, te cobran hasta por respirar. {fees -3} Ni se os ocurra apuntaros {overall_experience -3}
    5 outside my door 8 sharp every single week {punctuality +3}
    2 Nobody showed me parallel parking until the day before my test. {teaching -2} Nice guy, just not a teacher {instructor_manner +1, teaching -2}
    4 Fijne lesauto en je kunt snel beginnen. {cars +2, availability +2}
    1 Instructor not come on my exam day, {punctuality -3} no sorry, he only laugh. {instructor_manner -3}
    5 Can't fault this school. {overall_experience +3} Student discount helped too {fees +2}
    3 Lessons are ok, {teaching +1} the examiner at the test centre was horrible {other -2}
    3 Istruttori bravi a spiegare ma prenotare una guida è un'impresa {teaching +2, availability -2}
    2 clutch slipping, no aircon, {cars -2} and for top rates {fees -2}
    4 I started late in life {} and felt relaxed with him from minute one. {instructor_manner +2} Would send my friends. {overall_experience +2}
    5 Инструктор спокойный, всё объясняет по полочкам. {instructor_manner +2, teaching +2} Спасибо автошколе! {overall_experience +3}
    1 wish id gone anywhere else {overall_experience -3}
employer:
  concepts:
    place_to_work:
      about: The company, the job and the experience as a whole | Whether the employee would recommend working here | Overall verdict
      words: company | employer | workplace | recommend
    compensation:
      about: Salary, raises, bonuses and overtime pay | How well people are paid for the work | Pay
      words: pay | salary | wage | bonus | raise | underpaid
    management:
      about: Line managers, supervisors and senior leaders | How well the bosses lead, listen and decide | Leadership
      words: management | manager | boss | supervisor | leadership
    work_life_balance:
      about: Hours, shifts, workload and flexibility | Whether the job leaves time for a life | Working hours
      words: hours | balance | flexible | rota | burnout | workload
    colleagues:
      about: Coworkers, teammates and team spirit | How people get on with those they work beside | The team
      words: colleagues | coworkers | team | cliques | teammates
    career_growth:
      about: Promotion, training and mentoring | Whether you can learn and move up | Progression
      words: promotion | training | career | learn | progression
    benefits:
      about: Pension, health cover, leave allowance and perks | How good the extras on top of salary are | Perks
      words: benefits | perks | pension | health plan | discount
    job_security:
      about: Layoffs, contracts and stability | How safe people feel in their job | Stability
      words: layoffs | redundancy | stable | secure | fired
  reviews: |
    3 Pros: the people on my shift {colleagues +2} Cons: pay, management {compensation -2, management -2}
    1 Eleven years I gave them. {} Let go on a four minute group call with the chat disabled. {job_security -3, management -3} Don't believe the family talk, stay away {place_to_work -3}
    5 started in the post room, now I run a department and they put me through my diploma {career_growth +3}
    4 Nobody pings you after five. {work_life_balance +2} Salaries trail the market a little {compensation -1} but the pension makes up for it. {benefits +2}
    2 Record profits and we got a slice of pizza instead of a raise, thanks so much {compensation -2}
    3 its a job {place_to_work 0}
    4 Nette Kollegen, Gleitzeit wird wirklich gelebt. {colleagues +2, work_life_balance +2} Die IT ist leider von vorgestern. {other -1}
    1 Supervisor screamed at a girl until she cried in front of customers. {management -3} Rota comes out Sunday night for Monday so you can't plan a thing. {work_life_balance -2}
    5 Can't fault my manager, she always has our backs. {management +3} Best place I've worked. {place_to_work +3}
    2 Great money zero life {compensation +2, work_life_balance -3}
    3 I joined as a graduate in the claims unit. {} We're paid monthly. {compensation 0} First year you learn loads, {career_growth +2} after that you wait for somebody to retire. {career_growth -2} Team are sound, {colleagues +2} office is freezing, {other -1} dental plan is alright. {benefits +1} Fine for a couple of years. {place_to_work +1}
    4 They kept every single one of us on through the downturn. {job_security +3} Wish the directors explained their decisions more. {management -1}
    2 Sueldo bajísimo y cero posibilidades de ascender. {compensation -3, career_growth -2} Lo único bueno, los compañeros. {colleagues +2}
    1 AVOID. {place_to_work -3} 70 hour weeks and overtime is unpaid {work_life_balance -3, compensation -3}
    5 Six months parental leave, free lunches, proper medical cover. {benefits +3} And the projects are actually interesting {other +2}
    2 very cliquey, if you dont go to the pub with them nobody speaks to you {colleagues -2}
    3 Safe as houses, {job_security +2} not exactly a rocket ship for your career. {career_growth -1}
    4 Good company for student. {place_to_work +2} They let me to change shifts when I have exam. {work_life_balance +2}
    1 Third restructure this year, everyone's wondering who is next. {job_security -2} Leadership hasn't a clue. {management -3} They even cut sick leave. {benefits -2}
    5 Super boîte, {place_to_work +3} on est bien formé dès l'arrivée et les primes sont généreuses {career_growth +2, compensation +2}
    3 I work on the promotions stand at weekends. {} Wage is okay, staff discount is a bit stingy. {compensation +1, benefits -1}
    4 Found out I was earning less than a new hire, {compensation -1} my boss got it corrected within a week. {management +2}
    2 Advice to management: stop timing toilet breaks. {management -2}
    5 smart kind teammates, never dreaded a monday {colleagues +3, place_to_work +3}
    1 Thrown on the forklift with no training {career_growth -2} and the brakes didn't work. {other -3}
    4 Decent outfit, would go back. {place_to_work +2}
    2 Alleen maar tijdelijke contracten, na drie keer sta je op straat. {job_security -2} Salaris is redelijk. {compensation +1}
    5 Four day week on more than I made doing five. {work_life_balance +3, compensation +3} Parking's tight, that's all. {other -1}
energy_supplier:
  concepts:
    supplier_rating:
      about: The energy company overall, staying or leaving | How pleased the household is with its supplier | Overall rating
      words: supplier | company | provider | recommend
    tariffs:
      about: Unit rates, standing charges and price rises | How expensive the gas and electricity are | Prices
      words: tariff | rate | price | standing charge | cheap
    billing:
      about: Statements, estimates, direct debits and credit refunds | Whether bills are correct and understandable | Bill accuracy
      words: bill | direct debit | estimate | statement | refund
    customer_support:
      about: Call centre, chat, hold times and complaints | How helpful they are when contacted | Customer service
      words: customer service | on hold | adviser | chat | complaint
    metering:
      about: Smart meters, installation visits and displays | Whether the meter is fitted and works properly | Meters
      words: meter | smart meter | engineer | installation | display
    switching:
      about: Joining, leaving and moving home | How smooth the changeover is | Switching process
      words: switch | transfer | join | changeover | sign up
    app:
      about: Mobile app, website and online account | How easy it is to manage the account online | App and site
      words: app | website | login | online account
    sustainability:
      about: Renewable sources, carbon and green claims | How environmentally responsible the supplier is | Green energy
      words: green | renewable | solar | carbon | wind
  reviews: |
    1 A bill for 4,312 pounds. For a one bed flat. For one month. {billing -3} Adviser asked if I'd been using the kettle a lot {customer_support -2}
    5 Changeover took two days and I did nothing {switching +3} saving about 30 a month {tariffs +2}
    3 lights come on, what else can I say {supplier_rating +1}
    2 Smart meter has been dumb since the day it went in {metering -2}
    4 Like that they own actual wind farms. {sustainability +2} App logs me out constantly {app -1}
    1 Abschlag ohne Grund verdoppelt, Guthaben seit Monaten nicht ausgezahlt. {billing -3} Hotline nie erreichbar. {customer_support -3} Finger weg {supplier_rating -3}
    5 Rang in tears after my husband died. {} The lady took her time, sorted everything and sent flowers. {customer_support +3}
    2 Wholesale falls, my rate goes up. Funny that {tariffs -2}
    4 Engineer was neat and done in an hour {metering +2} and I love the half hourly graphs on my phone {app +3}
    3 Cheap, impossible to contact {tariffs +2, customer_support -2}
    1 They took over my supply by mistake instead of next door's and six months on cant undo it {switching -3}
    5 Overnight rate charges my car for pennies and it's all renewable {tariffs +3, sustainability +2}
    2 The "100% green" is just bought certificates, read the small print. {sustainability -2} Feel conned {supplier_rating -2}
    4 Statements are clear and never been wrong. {billing +2} Standing charge could be lower {tariffs -1}
    1 I haven't the energy to tell it all but here goes. {} Joined in March, transfer took eleven weeks. {switching -2} Both companies billed me meanwhile. {billing -3} Three days off work for a meter fitter who never came. {metering -3} Website just says oops. {app -2} Ninety minutes on hold then cut off. {customer_support -3} One chap on chat did try. {customer_support +1} Leaving the second I can. {supplier_rating -3}
    3 On the 12 month fix, paying by direct debit. {tariffs 0, billing 0} Site is dated but works {app +1}
    5 Eight years and no reason to look elsewhere {supplier_rating +3}
    2 No hay quien entienda la factura {billing -2} y cada mes mas caro {tariffs -2}
    4 They overestimated my gas, {billing -1} one email and it was corrected by teatime {customer_support +3}
    3 Wish they did more for people with solar panels. {sustainability -1} Otherwise fine {supplier_rating +1}
    1 prepay meter died friday night, no heat till tuesday, two kids {metering -3}
    5 Real human picks up in under a minute!! {customer_support +3} Free cinema voucher was a nice touch {other +2}
    2 Doorstep salesman wouldn't leave my elderly mum alone. {other -3} Rates are fair enough {tariffs +1}
    4 Souscription simple, appli bien faite. {switching +2, app +2}
    3 I switch off everything at night {} and still is quite expensive. {tariffs -1} Support is polite {customer_support +1}
    5 Moved house and the account followed without a hitch, {switching +2} credit was paid back without me asking {billing +3}
    2 Still burning coal while putting leaves on the logo {sustainability -2} and the new app is worse than the old {app -2}
    4 goedkoop en echt groene stroom, {tariffs +2, sustainability +2} tevreden {supplier_rating +2}
estate_agent:
  concepts:
    client_satisfaction:
      about: The agency overall, recommendation | How satisfied the buyer, seller or tenant is | Overall opinion
      words: agency | agent | recommend | experience
    responsiveness:
      about: Returned calls, emails and progress updates | How easy they are to reach and whether they keep you posted | Keeping in touch
      words: call back | email | update | reply | chase
    integrity:
      about: Truthfulness, pressure tactics and misleading claims | Whether the agent can be trusted | Honesty
      words: honest | lied | misleading | pushy | trust
    marketing:
      about: Photos, listings, floor plans and brochures | How well the property is advertised | Advertising
      words: photos | listing | brochure | advert | floor plan
    viewings:
      about: Arranging and conducting visits, open days | How well viewings are handled | Showings
      words: viewing | shown round | open house | appointment
    negotiation:
      about: Valuation, offers and the price achieved | Whether they get the client a good deal | Deal making
      words: offer | asking price | negotiated | valuation | sold
    fees:
      about: Commission, admin charges and deductions | How much the agency charges | Fees
      words: fee | commission | charge | percent
    repairs:
      about: Maintenance of rented homes, contractors, faults | How quickly things get fixed for tenants | Property maintenance
      words: repair | boiler | leak | maintenance | fixed
  reviews: |
    5 Got us 22k over asking in nine days {negotiation +3} and the drone shots made our semi look like a manor {marketing +3}
    1 No boiler from November to February with a newborn in the flat. {repairs -3} Emails go into a black hole {responsiveness -3}
    3 Sold it eventually {negotiation +1} but I did all the chasing {responsiveness -2}
    2 Took a half day off for a viewing and he turned up without keys {viewings -2}
    4 Told us about the damp before we even asked, refreshing for this trade. {integrity +3} Commission is at the top end {fees -1}
    1 Invented a rival bidder to push us up. The vendor told us later there never was one. {integrity -3} Sharks {client_satisfaction -3}
    5 Immer erreichbar, ehrliche Beratung, tolles Exposé. {responsiveness +2, integrity +2, marketing +3}
    2 Photos taken on a phone with the toilet seat up, and listed as 2 bed when its 3 {marketing -3}
    4 reported a leak at 9, plumber here by lunch {repairs +3} renewal fee is a bit cheeky {fees -1}
    3 They're estate agents. Could be worse {client_satisfaction +1}
    5 First time buyers and clueless. {} She let us look round three times and never rushed us {viewings +3} and rang every Friday with news even when there wasnt any {responsiveness +3}
    1 350 for "check out admin" and 80 to change a lightbulb {fees -3}
    2 We were selling my late aunt's bungalow. {} All smiles until we signed, then we never got a call returned. {responsiveness -2} Brochure was handsome, credit where due. {marketing +2} Viewers were sent round by a Saturday boy who knew nothing. {viewings -2} Turns out the valuation was inflated just to win the business {integrity -2, negotiation -2} and they caved at the first low offer. {negotiation -2} Four grand for that. {fees -2} Not again. {client_satisfaction -2}
    4 Flat fee saved us thousands {fees +3} online portal's clunky {other -1}
    3 Visite agréable, {viewings +2} mais plus aucune nouvelle ensuite {responsiveness -2}
    5 couldn't have asked for better, thanks team {client_satisfaction +3}
    2 "Sea view" if you stand on the bath and lean out. {integrity -2} Wasted journey {client_satisfaction -2}
    4 Buyer tried to knock off ten thousand at the last minute and our agent held firm. {negotiation +3} Bit hard to get on Mondays {responsiveness -1}
    3 They take 1.2 percent, sole agency. {fees 0} Advert was alright, could have used a floor plan {marketing -1}
    1 Ceiling fell in after a year of us reporting the drip. {repairs -3} Then they told the landlord we'd never mentioned it {integrity -3}
    5 I rent from abroad, they make video tour for me in the evening and show every corner. {viewings +3} Answer always same day {responsiveness +2}
    2 Un mes de comisión por abrir una puerta {fees -2} y ni contestan al teléfono {responsiveness -2}
    4 Honestly the office is a pig to park near {other -1} but a good outfit all round {client_satisfaction +2}
    3 Small jobs get done, anything costly drags on. {repairs -1} Never caught them in a fib {integrity +1}
    1 Twenty people shoved through at once, five minutes each, and he left our back door unlocked after {viewings -3}
    5 venduto in un mese al prezzo che volevamo, {negotiation +3} agenzia consigliatissima {client_satisfaction +3}
    4 First pictures were gloomy {marketing -1} they reshot them on a sunny day and the new ones were lovely {marketing +2}
    2 Lovely flat, {other +2} shame about the people managing it {client_satisfaction -2}
film:
  concepts:
    overall_rating:
      about: Verdict, enjoyment and recommendation | How much the viewer liked the film | The movie overall
      words: film | movie | watch | masterpiece
    acting:
      about: Cast, performances and chemistry | How convincing the actors are | Acting
      words: acting | cast | performance | lead | wooden
    screenplay:
      about: Story, script and dialogue | Whether the plot and lines are well written | The script
      words: script | plot | dialogue | story | twist
    visuals:
      about: Cinematography, lighting and special effects | How the film looks | Visuals
      words: cinematography | CGI | shot | effects | lighting
    sound_and_score:
      about: Music, soundtrack and audio mix | How the film sounds | Soundtrack
      words: score | music | soundtrack | mix | sound
    runtime:
      about: Length, pacing and editing | Whether it feels too long or keeps moving | Pace and length
      words: long | pacing | dragged | hours | edit
    humour:
      about: Jokes, gags and laughs | How funny it is | Comedy
      words: funny | jokes | laugh | hilarious | cringe
    originality:
      about: Fresh ideas, cliches and rehashes | Whether it does anything new | Originality
      words: original | cliche | fresh | derivative | formula
  reviews: |
    5 She does more with one eyebrow than most do in a career. {acting +3} Film of the year. {overall_rating +3}
    2 looks a million dollars, written on a napkin {visuals +3, screenplay -2}
    1 Full cinema and not a single laugh. {humour -3} We left after an hour. {overall_rating -3}
    3 Decent cast {acting +1} but no heist needs 165 minutes. {runtime -2}
    4 Never seen anything quite like it. {originality +3} Needed subtitles as the music drowns the voices {sound_and_score -2}
    4 Took the grandkids on a wet Sunday. {} Plenty of giggles and doesn't outstay its welcome. {humour +2, runtime +2}
    1 Un refrito sin gracia. {originality -2, humour -2} Malísima. {overall_rating -3}
    2 The dragon looks like a screensaver from 1998 {visuals -2}
    5 Those cellos!! Had the theme on repeat all the way home {sound_and_score +3}
    3 watchable {overall_rating +1}
    3 It's about an old gangster with a score to settle. {screenplay 0} Shot in black and white. {visuals 0} You've seen it all before, really. {originality -1}
    2 I wanted to love this, having grown up on the first two. {} The opening chase is beautifully filmed {visuals +2} and the old theme gave me a little shiver. {sound_and_score +2} Then people start explaining the plot to each other, {screenplay -2} the lead is visibly thinking about his fee, {acting -2} and it copies the original beat for beat. {originality -2} Checked my watch four times. {runtime -2} Let it die. {overall_rating -2}
    5 my ribs actually hurt, the funeral scene omg {humour +3}
    4 Starke Darsteller, kluges Drehbuch. {acting +2, screenplay +2} Zehn Minuten weniger hätten es auch getan. {runtime -1}
    1 I've seen more emotion from a wardrobe. {acting -3} The twist makes zero sense. {screenplay -3}
    4 Every frame could hang on a wall. {visuals +3} Rather too gory for a 12 certificate though. {other -1}
    2 Chosen one, wise mentor, beam in the sky. How daring. {originality -2}
    5 Three hours flew by, {runtime +3} and every little setup pays off. {screenplay +3}
    3 Some gags land okay. {humour +1} Could do with fewer pop songs. {sound_and_score -1}
    1 utter garbage {overall_rating -3} and insulting to the real victims {other -3}
    5 Une claque visuelle, et quelle musique ! {visuals +3, sound_and_score +3}
    2 So dark I mostly saw my own reflection in the telly. {visuals -2} The little boy was good. {acting +2}
    4 A fresh spin on zombies, {originality +2} not a weak link in the ensemble. {acting +2} Worth a look. {overall_rating +2}
    3 First half tight, {runtime +2} then the writers ran out of road {screenplay -2}
    1 Deafening one minute, mumbles the next, {sound_and_score -2} and it just would. not. end. {runtime -3}
    5 Seen it 3 times now, going again friday {overall_rating +3}
    3 Da się obejrzeć, {overall_rating +1} ale żarty trochę suche. {humour -1}
    2 The two leads have no chemistry and lines nobody would ever say. {acting -2, screenplay -2}
florist:
  concepts:
    general_impression:
      about: The flower shop and the order as a whole | Whether the customer would order again | General impression
      words: florist | shop | recommend | order again
    arrangement:
      about: Design, colours and fullness of the bouquet | How beautiful the flowers look | The arrangement
      words: bouquet | arrangement | beautiful | colours | sparse
    vase_life:
      about: Freshness and longevity of the blooms | How long the flowers last | Freshness
      words: fresh | lasted | wilted | dead | drooping
    as_ordered:
      about: Substitutions, card messages and match to the photo | Whether what came is what was ordered | Order accuracy
      words: picture | substitute | wrong | as ordered | card
    delivery:
      about: Delivery date, timing and drop-off | Whether the flowers reach the recipient on time | Delivery
      words: delivery | late | on time | driver | same day
    cost:
      about: Prices and delivery charges | Whether the flowers are worth the money | Price
      words: price | expensive | value | budget | overpriced
    service:
      about: Shop staff, advice and complaint handling | How helpful and kind the florists are | Service
      words: staff | helpful | rude | owner | advice
  reviews: |
    5 Mum cried when she saw them, the peonies were breathtaking. {arrangement +3} Still going on day twelve! {vase_life +3}
    1 The wreath turned up after the funeral had finished. {delivery -3} Not so much as a sorry. {service -3}
    3 Pretty, {arrangement +2} but nothing like the picture. {as_ordered -2}
    2 roses hung their heads by next morning {vase_life -2}
    4 Ordered at 11, on her desk by 2. {delivery +3} Bit dear. {cost -1}
    5 Wunderschöner Strauß und sehr liebe Beratung. {arrangement +3, service +2}
    1 I said NO lilies, she has cats. Guess what they sent. {as_ordered -3}
    2 Sixty pounds for five stems and a hedge. {cost -2, arrangement -2}
    4 Lovely little shop, {general_impression +2} nowhere to park. {other -1}
    3 they were fine, lasted about a week {arrangement +1, vase_life +1}
    5 We booked them for our September wedding. {} The owner listened to all my rambling, {service +3} stayed under budget {cost +2} and got the exact dusty pink from my swatch. {as_ordered +3} All set up before we'd finished breakfast. {delivery +2} Guests are still on about the arch. {arrangement +3} Book them! {general_impression +3}
    1 Brown, slimy and dead on arrival. Happy anniversary to us. {vase_life -3}
    4 First bunch was a little tired, {vase_life -1} they brought a new one round with no argument. {service +3}
    2 Livré avec deux jours de retard et sans la carte. {delivery -2, as_ordered -2}
    3 Gorgeous work, frosty woman at the till. {arrangement +3, service -2}
    5 never disappoints {general_impression +3}
    2 Driver left them by the bins in the rain and didn't knock. {delivery -2} The chocolates were stale as well. {other -2}
    4 Just like the photo and reasonably priced. {as_ordered +2, cost +2}
    1 Someone else's love note was on my wife's flowers. {as_ordered -3} They laughed when I rang. {service -3} Never again. {general_impression -3}
    3 I order from abroad for my aunt, with Friday delivery. {delivery 0} Could be more full for this money. {arrangement -1, cost -1}
    5 Fiori freschissimi, prezzi onesti. {vase_life +3, cost +2}
    4 He helped my six year old pick something with her pocket money, so patient. {service +3}
    2 Supermarket ones last twice as long for a third of the price. {vase_life -2, cost -2}
    1 Nothing ever came. {delivery -3} Use anyone else {general_impression -3}
    3 Website's a faff, {other -1} arrived on the right day at least. {delivery +1}
    5 Wild, unusual, not a carnation in sight. A real artist. {arrangement +3}
    4 Çiçekler çok tazeydi, {vase_life +2} teslimat biraz gecikti. {delivery -1}
    3 My sister Rose got these for her new job. {} Would've liked a heads up that tulips were being swapped out. {as_ordered -1}
furniture_store:
  concepts:
    shopping_experience:
      about: The store overall, repeat custom | Whether customers would buy here again | Overall satisfaction
      words: store | shop | company | recommend
    sturdiness:
      about: Materials, joints, wear over time | How solid and lasting the furniture is | Build quality
      words: solid | flimsy | quality | wobbly | sagging
    style:
      about: Looks, colours, design | How attractive the furniture is | Design
      words: design | stylish | colour | looks | dated
    comfort:
      about: Cushions, support, seat depth | How comfortable it is to sit or lie on | Comfort
      words: comfy | firm | soft | uncomfortable | support
    assembly:
      about: Instructions, screws, flat-pack fit | How easy it is to put together | Assembly
      words: assembly | instructions | screws | flat pack | build
    delivery:
      about: Lead times, slots, delivery crew | Whether the order arrives when and how promised | Delivery
      words: delivery | driver | slot | arrived | delayed
    sales_staff:
      about: Showroom assistants, advice, pushiness | How helpful the salespeople are | Showroom service
      words: salesman | assistant | staff | pushy | advice
    value:
      about: Prices, discounts, value for money | Whether it is worth the price | Value
      words: price | value | sale | expensive | bargain
  reviews: |
    5 Sat down to test it and woke up two hours later. {comfort +3} The green velvet is stunning {style +3}
    1 Six weeks became nineteen. Christmas dinner on the floor. {delivery -3}
    3 pretty but wobbly {style +2, sturdiness -2}
    2 Holes don't line up and step 14 is physically impossible. {assembly -2} Nearly divorced. {}
    4 Lady in the showroom talked us into the smaller, cheaper one and she was right. {sales_staff +3} Van was an hour late. {delivery -1}
    1 Frame snapped in month three, it's stapled chipboard inside. {sturdiness -3} Two grand! {value -3} Never again. {shopping_experience -3}
    5 Real oak, dovetail drawers, {sturdiness +3} for less than veneer elsewhere {value +3}
    2 pounced on at the door and trailed round every aisle {sales_staff -2}
    4 Up in 20 mins on my own. {assembly +2} Seat is a touch firm {comfort -1}
    3 Comes in two boxes. {delivery 0} Fine for the money. {value +1} Cafe was shut {other -1}
    5 The lads carried it up four flights and took the packaging. {delivery +3} Will be back for the bed. {shopping_experience +2}
    2 Like sitting on a park bench {comfort -2} and the "warm grey" is mauve {style -2}
    4 Two kids and a labrador haven't managed to kill it {sturdiness +2}
    3 We'd just moved and needed everything. {} Assistant knew his stuff, {sales_staff +2} designs are a bit safe, {style -1} and the never-ending sale fools nobody. {value -1} Came on the day, {delivery +1} four screws short. {assembly -2} So-so. {shopping_experience 0}
    1 Dumped on the pavement in the rain {delivery -3} and they refuse to take it back {other -3}
    5 fab shop {shopping_experience +3}
    4 Comfortable chairs at a sensible price. {comfort +2, value +2}
    2 Three staff chatting, none would look at us. {sales_staff -2} Took our money elsewhere {shopping_experience -2}
    3 Instructions could be clearer, {assembly -1} looks alright now it's up {style +1}
    4 Aufbau kinderleicht, steht bombenfest. {assembly +3, sturdiness +3} Nicht ganz billig. {value -1}
    1 Livraison annulée trois fois, {delivery -3} enseigne à fuir. {shopping_experience -3}
    5 Sofá precioso y comodisimo {style +3, comfort +3}
    2 Le ante si sono imbarcate dopo un mese, {sturdiness -2} non vale quei soldi. {value -2}
    3 Verkoper was vriendelijk, {sales_staff +2} levertijd viel tegen. {delivery -2}
    2 Шкаф собирали два дня, инструкция от другой модели {assembly -2}
    4 Εξυπηρετικοί πωλητές και μοντέρνα σχέδια. {sales_staff +2, style +2}
golf_club:
  concepts:
    overall_impression:
      about: The club, the day out, playing again | How golfers rate the club as a whole | Overall impression
      words: club | day | recommend | return
    greens:
      about: Putting surfaces, speed and roll | How true the greens run | The greens
      words: greens | putt | roll | bumpy | true
    course_upkeep:
      about: Fairways, tees, bunkers, drainage | How well the course is kept from tee to fringe | Course condition
      words: fairways | bunkers | tees | drainage | rough
    layout:
      about: Hole design, variety, challenge | How interesting the course is to play | Course design
      words: layout | holes | dogleg | challenging | design
    pace_of_play:
      about: Round time, hold-ups, tee intervals | How long a round takes | Pace of play
      words: slow | pace | waiting | marshal | hours
    welcome:
      about: Attitude of pro shop, starter and members | Whether visitors feel welcome | Friendliness
      words: welcome | friendly | snobby | starter | pro
    green_fees:
      about: Visitor rates, subscriptions, value | Whether a round is worth what it costs | Fees
      words: green fee | price | value | subs | twilight
    clubhouse:
      about: Bar, restaurant, locker rooms | How good the clubhouse is | Clubhouse
      words: clubhouse | bar | lockers | terrace | food
  reviews: |
    5 Like putting on a snooker table. {greens +3} No two holes alike {layout +3}
    1 Five hours forty. Walked off on the 15th in the dark. {pace_of_play -3}
    2 Hollow tined and sanded {greens -2} and they still took the full £70 {green_fees -2}
    4 Society of 16. {} Starter was a gent {welcome +2} and the pie afterwards went down well. {clubhouse +2}
    3 up down up down, all a bit samey {layout -1} ok for 20 quid {green_fees +1}
    1 Told off for my socks before anyone said good morning. {welcome -3} Keep your club. {overall_impression -3}
    4 Dry underfoot even in January. {course_upkeep +2} Changing rooms could use a refit. {clubhouse -1}
    2 Bunkers are concrete with a dusting of sand, tees bald {course_upkeep -2}
    5 hidden gem {overall_impression +3}
    3 Lovely greens, painfully slow round. {greens +2, pace_of_play -2}
    4 Par 71 off the whites. {layout 0} Never waited on a shot {pace_of_play +2}
    5 Joined as a complete beginner {} and the ladies section had me in a fourball within a week. {welcome +3} Subs are a bargain. {green_fees +3}
    2 Drove ninety minutes with my new clubs. {} The short 7th over water is a cracker, {layout +2} but balls plugged in every fairway, {course_upkeep -2} putts bobbled all over, {greens -2} buggy died {other -2} and the bar had shut at four. {clubhouse -2} Won't rush back. {overall_impression -2}
    3 Decent enough track. {overall_impression +1} A marshal wouldn't hurt. {pace_of_play -1}
    1 £140 to play a cow field {green_fees -3, course_upkeep -3}
    5 Played terribly, {} loved every minute. {overall_impression +3} A pint on that terrace is heaven. {clubhouse +3}
    4 cant fault the fairways or the pro shop lads {course_upkeep +2, welcome +2}
    2 Too many blind shots, just tricked up {layout -2}
    3 Surfaces a touch woolly {greens -1} twilight rate is fair {green_fees +1}
    5 Top gepflegte Bahnen und pfeilschnelle Grüns. {course_upkeep +3, greens +3}
    2 Accueil hautain, {welcome -2} départs toutes les 7 minutes donc ça bouchonne. {pace_of_play -2}
    4 Recorrido divertido y tecnico, {layout +2} el green fee algo alto. {green_fees -1}
    3 Ottimo il ristorante del circolo, {clubhouse +2} bunker trascurati. {course_upkeep -2}
    4 Gastvrij ontvangen, {welcome +2} we komen zeker terug. {overall_impression +2}
    1 Грины убитые, патт невозможен. {greens -3} Зря ехали. {overall_impression -2}
    5 Πανέμορφη σχεδίαση, κάθε τρύπα και μια πρόκληση. {layout +3}
guitar:
  concepts:
    player_satisfaction:
      about: The instrument as a whole | How happy the player is with the guitar | Overall impression
      words: guitar | instrument | keeper | recommend
    tone:
      about: Sound, sustain and projection | How good it sounds | Tone
      words: tone | sound | warm | sustain | tinny
    playability:
      about: Neck feel, action and frets | How easy it is to play | Feel
      words: action | neck | frets | plays | comfortable
    tuning_stability:
      about: Tuners and staying at pitch | Whether it holds its tuning | Tuning
      words: tune | tuners | drifts | machine heads
    electronics:
      about: Pickups, pots, switches and jack | Whether the electrics work well | Electronics
      words: pickups | jack | switch | hum | preamp
    construction:
      about: Joints, woodwork and factory flaws | How well it is put together | Build quality
      words: build | glue | crack | warped | solid
    looks:
      about: Colour, grain and styling | How attractive it is | Appearance
      words: looks | colour | sunburst | gorgeous
    bang_for_buck:
      about: Price compared with quality | Whether it is worth the money | Value
      words: price | money | bargain | overpriced
  reviews: |
    5 Open chords ring like a piano. {tone +3} Embarrasses guitars at three times the price. {bang_for_buck +3}
    1 Bridge peeled off the top after a month {construction -3} firewood {player_satisfaction -3}
    3 Looks killer, won't stay in tune {looks +3, tuning_stability -2}
    2 You could drive a bus under the strings and the fret ends cut my hand. {playability -3}
    4 Fast neck, warm sound. {playability +2, tone +2} Volume pot crackles a little. {electronics -1}
    5 Sauber verarbeitet und absolut stimmstabil. {construction +2, tuning_stability +3}
    3 good enough to learn on {player_satisfaction +1}
    2 Jack cut out in the middle of a gig, {electronics -3} shame as she's a pretty thing {looks +2}
    4 For my grandson's 12th. {} His small hands manage it easily. {playability +2} Gig bag is thin. {other -1}
    4 Très beau son pour ce prix {tone +2, bang_for_buck +2}
    1 Sounds like rubber bands on a shoebox. {tone -3}
    5 That flame top! I keep opening the case just to stare {looks +3}
    3 Been playing twenty years, {} wanted a backup. {} It has two humbuckers. {electronics 0} Neck joint is tight and tidy, {construction +2} action was ok out of the box, {playability +1} G string drifts after any bend, {tuning_stability -2} a bit muddy in the lows. {tone -1} Fair for the money. {bang_for_buck +1}
    2 Se desafina cada dos canciones y las pastillas meten ruido. {tuning_stability -2, electronics -2}
    5 cant put it down, my forever guitar {player_satisfaction +3}
    2 You're paying for the name on the headstock. {bang_for_buck -2} Glue smears all round the binding {construction -2}
    4 Left it a fortnight, still at pitch. {tuning_stability +2} No hum whatsoever plugged in. {electronics +2}
    1 Гриф кривой, играть невозможно. {construction -3, playability -3}
    3 The blue is duller in person, {looks -1} sound's decent {tone +1}
    1 Sent it back, {player_satisfaction -2} and didn't care for the tone of their reply. {other -2}
    5 Manico comodissimo, {playability +3} esteticamente uno spettacolo {looks +3}
    4 Built like a tank, survived two tours {construction +3}
    2 no sustain, dead as a plank, not worth 600 {tone -2, bang_for_buck -2}
    3 Klinkt aardig, {tone +1} stemmechanieken zijn matig. {tuning_stability -1}
    5 Stock pickups are so good I cancelled the upgrade {electronics +3} and it practically plays itself. {playability +3}
    1 Biggest letdown of any instrument I've had. {player_satisfaction -3}
gym:
  concepts:
    member_rating:
      about: The gym or club in general | How happy the member is with it overall | Overall rating
      words: gym | club | recommend | place
    equipment:
      about: Machines, racks and free weights | Whether the kit is varied and in working order | Equipment
      words: equipment | machines | weights | treadmill | rack
    hygiene:
      about: Cleanliness of floors, showers and changing rooms | How clean the gym is kept | Cleanliness
      words: clean | dirty | smell | mould | spotless
    crowding:
      about: Busyness, queues and space | Whether you can train without waiting | Crowds
      words: busy | crowded | packed | quiet | wait
    classes:
      about: Group workouts and the timetable | How good the classes are | Classes
      words: class | spin | yoga | timetable | circuits
    staff_and_trainers:
      about: Reception, coaches and personal trainers | How helpful and skilled the team is | Staff
      words: staff | trainer | coach | reception | instructor
    membership_cost:
      about: Monthly price and joining fee | Whether membership is good value | Price
      words: price | fee | cheap | expensive | value
    contract_terms:
      about: Contracts, notice periods and freezes | How easy it is to pause or leave | Cancelling
      words: contract | cancel | notice | freeze | tied in
    atmosphere:
      about: Vibe, music and other members | How welcoming the place feels | Atmosphere
      words: atmosphere | vibe | music | community | intimidating
  reviews: |
    5 Eight racks, proper platforms, dumbbells to 70. {equipment +3} Never had to wait. {crowding +2}
    1 Moved 200 miles away and they still won't release me, now I've got debt collectors writing. {contract_terms -3}
    3 cheap and rammed {membership_cost +2, crowding -2}
    2 Same plaster has been in the shower drain since Easter. {hygiene -2}
    4 Saturday spin is a blast. {classes +3} Turn the music down a notch maybe? {atmosphere -1}
    5 I'm 61 and overweight and was terrified. {} Nobody stares, people say hello, {atmosphere +3} and the coach built a plan round my bad knee. {staff_and_trainers +3}
    2 Máquinas rotas desde hace meses y vestuarios sucios. {equipment -2, hygiene -2}
    4 Spotless, friendly desk staff. {hygiene +3, staff_and_trainers +2} Not cheap. {membership_cost -1}
    1 Locker broken into, wallet gone, {other -3} manager didn't even look up from his phone. {staff_and_trainers -3}
    3 has what you need, nothing more {equipment +1}
    3 Been going about a year, mostly after work. {} I'm on the off peak plus plan. {membership_cost 0} Cardio stuff is newish {equipment +1} but by six it's three to a bench. {crowding -2} Pilates is good if you can ever get a spot. {classes +1} Toilets so so. {hygiene -1} Handy for the bus. {other +1} It'll do. {member_rating +1}
    5 first class gym, love it {member_rating +3}
    2 Lads with tripods everywhere, I felt watched the whole time. {atmosphere -2}
    4 No contract, and I froze it for summer with no fuss. {contract_terms +2}
    1 Beitrag einfach erhöht und Kündigung angeblich nie angekommen. {membership_cost -2, contract_terms -3}
    2 The out of order sign is the hardest working thing in here. {equipment -2} Trainers are nice. {staff_and_trainers +2}
    5 Finally hit my clean and jerk goal thanks to the coaching, {staff_and_trainers +3} whole room cheered. {atmosphere +3}
    3 Wish there was yoga in the evenings. {classes -1} Price is fair. {membership_cost +1}
    1 Stinks of feet, black mould on the ceiling. {hygiene -3} Worst in town. {member_rating -3}
    4 In morning is almost empty, I like. {crowding +2} Need one more cable machine. {equipment -1}
    5 Cours variés, coachs au top et super ambiance. {classes +2, staff_and_trainers +3, atmosphere +2}
    2 Ninety a month and they charge for towels. {membership_cost -2}
    4 Rower was broken, {equipment -1} told reception and they had it sorted next day. {staff_and_trainers +2}
    1 Axed every class I joined for, {classes -3} and I'm locked in till November. {contract_terms -2}
    3 Зал нормальный, {member_rating +1} но вечером не протолкнуться. {crowding -2}
    5 Twenty quid for all this kit is silly good. {membership_cost +3, equipment +2} Sauna's a treat too. {other +2}
    2 Gone downhill, wouldn't rejoin. {member_rating -2}
    4 Never seen it dirty. {hygiene +2} Good local club. {member_rating +2}
hair_salon:
  concepts:
    salon_overall:
      about: The salon as a whole, coming back, recommendation | How happy the client is with the visit | Overall happiness
      words: salon | hairdresser | recommend | visit
    haircut:
      about: Cut, layers, fringe and styling | How well the hair is cut and styled | The cut
      words: cut | trim | layers | fringe | blow dry
    colour:
      about: Dye, highlights, bleach and toner | How well the colour turns out | Colouring
      words: colour | highlights | balayage | bleach | roots
    listening:
      about: Consultation, advice and following the client's wishes | Whether the stylist understands what you want | Consultation
      words: listened | consultation | asked for | advice | understood
    friendliness:
      about: Welcome, chat and manners of the team | How warmly clients are treated | Staff warmth
      words: friendly | welcoming | rude | chat | staff
    ambience:
      about: Decor, music, comfort and pampering | How relaxing it is to be there | Atmosphere
      words: atmosphere | relaxing | music | decor | vibe
    prices:
      about: Price list, add-ons and value | Whether it is worth what they charge | Cost
      words: price | expensive | charged | affordable | worth
    scheduling:
      about: Booking, availability and waiting past your slot | How easy it is to get in and be seen on time | Appointments
      words: booking | appointment | wait | late | walk-in
  reviews: |
    5 First person EVER to know what to do with my curls {haircut +3} she spent 15 mins just asking how I wear it {listening +3}
    1 Asked for ash blonde, left the shade of a traffic cone. {colour -3} 190 for that {prices -3}
    3 decent trim, bit dear {haircut +1, prices -1}
    2 I said one inch. I showed her one inch with my fingers. Five are gone. {listening -3}
    4 Plants everywhere, soft music, nearly dozed off at the basin. {ambience +3} Started 15 min late {scheduling -1}
    5 Super Schnitt und total herzliches Team {haircut +3, friendliness +3}
    2 Stylists bitched about their last client over my head the whole time. {friendliness -2} Highlights are nice annoyingly {colour +2}
    4 sharp fade, 15 quid, no appointment needed {haircut +2, prices +2, scheduling +2}
    1 Cancelled my wedding morning slot by text the night before. {scheduling -3} Unforgivable {salon_overall -3}
    3 To cut a long story short {} the grey is covered ok {colour +1} but the radio is deafening {ambience -2}
    5 She rescued my box dye disaster and it's the most gorgeous copper now {colour +3} no judgement either {friendliness +2}
    2 One side is visibly longer. My husband noticed and he notices nothing {haircut -2}
    4 Talked me out of a pixie and she was right. {listening +2} Need to book six weeks out though {scheduling -1}
    1 Had a voucher for my 40th. {} Nobody looked up when I came in. {friendliness -2} Sat 50 minutes past my time {scheduling -2} under strip lights in a freezing draught. {ambience -2} He barely glanced at my photo. {listening -2} Bleach left on until it snapped off in clumps. {colour -3} Layers look chewed. {haircut -3} Coffee was good. {other +1} Wearing a hat and warning everyone I know. {salon_overall -3}
    5 found my forever salon {salon_overall +3}
    3 El corte bien, {haircut +1} pero te cobran hasta la mascarilla sin avisar {prices -2}
    4 Toner came out a touch dark, {colour -1} they lifted it next day and now I love it {colour +3}
    2 Hard sell on shampoo from the moment you sit. {other -2} Not relaxing {ambience -2}
    5 So kind with my autistic son, {friendliness +3} they dimmed the lights and kept it calm for him {ambience +2}
    3 Had a half head of foils and a blow dry. {colour 0, haircut 0} It's fine, not wowed {salon_overall +1}
    1 Frange complètement ratée {haircut -3} et la patronne m'a ri au nez {friendliness -3}
    4 My English not so good but he understand exactly my idea. {listening +3} Price is normal for centre {prices +1}
    2 Gone up three times this year, {prices -2} and the online booking lost me twice {scheduling -2}
    5 Three months on and the bob still falls perfectly. {haircut +3} Worth every penny {prices +2}
    3 Love the colour of the walls {ambience +1} just wish she'd checked before thinning it out {listening -1}
    4 Отличное окрашивание, приятные мастера. {colour +3, friendliness +2} Приду ещё {salon_overall +2}
    1 Other peoples hair in the brush and a damp used towel, gross {other -3} walked out and wont be back {salon_overall -3}
    4 Squeezed me in same day, nice bunch {scheduling +2, friendliness +2}
holiday_rental:
  concepts:
    stay:
      about: The stay, the property as a whole, coming back | How much the guests enjoyed the rental overall | Overall stay
      words: stay | cottage | apartment | holiday | recommend
    host:
      about: Owner, messages, helpfulness | Whether the host is welcoming and answers when needed | The host
      words: host | owner | responsive | landlady | replied
    check_in:
      about: Keys, lockbox, arrival instructions | How easy it is to get in on arrival | Checking in
      words: check-in | keys | lockbox | arrival | code
    cleanliness:
      about: Dirt, dust, stains and mould | How clean the place was | Hygiene
      words: clean | dirty | spotless | dust | mould
    kitchen:
      about: Cooker, pans, crockery, appliances | Whether the kitchen has what you need to cook | Kitchen equipment
      words: kitchen | oven | pans | fridge | utensils
    listing_accuracy:
      about: Photos and description against reality | Whether the place is as advertised | Honest listing
      words: photos | described | listing | advertised | misleading
    location:
      about: Area, surroundings, distance to things | How well placed the property is | Location
      words: location | walk | beach | central | neighbourhood
  reviews: |
    5 Six of us plus the dog, half term. {} Out the gate and you're on the dunes {location +3} and the owner had left scones! {host +3} Already booked for Easter {stay +3}
    1 The "second bedroom" is a mattress on the landing. {listing_accuracy -3} When I pointed this out he blocked my number. {host -3}
    4 spotless and central, {cleanliness +3, location +2} one sharp knife wouldnt go amiss {kitchen -1}
    2 Stood in the rain 50 mins with a code that didn't work. {check_in -3} Inside, someone else's toenails on the rug. {cleanliness -3} Nice village though. {location +2}
    3 did the job for two nights {stay +1}
    5 Even better than the pictures {listing_accuracy +3}
    4 Lockbox was jammed {check_in -1} but she drove over within ten minutes, full of apologies. {host +2} We cooked a whole Christmas dinner and wanted for nothing. {kitchen +3}
    2 Sea view, yes, if you stand on the toilet. {listing_accuracy -2} Beds sagged badly {other -2}
    3 Keys are collected from the corner shop. {check_in 0} Decent area, dusty flat. {location +1, cleanliness -2}
    1 NEVER again {stay -3} grease on every plate and a fridge that was warmer than the room {cleanliness -3, kitchen -3}
    5 Can't fault our hosts or the cottage. {host +3, stay +3}
    4 We let ourself in at midnight with no any problem. {check_in +2} Metro is 3 minutes by foot. {location +2} Wifi little slow. {other -1}
    2 sleeps eight, has three forks {kitchen -2}
    3 Came down for a wedding, my sister was hosting. {} House is pretty much what the ad says. {listing_accuracy +1} You need the car for everything, even milk, {location -1} and I wish the owner hadn't kept popping round. {host -1} Oven ok. {kitchen +1}
    1 Black mould behind the cot. {cleanliness -3} We left the same evening and four messages later still no reply {host -3}
    5 didnt want to go home!! {stay +3}
    4 Clean lines, stylish decor, {other +2} and the arrival video made getting in idiot proof. {check_in +2}
    2 No mention online of the building site next door. {listing_accuracy -2, location -2} Wouldn't rebook. {stay -2}
    4 Not a speck anywhere. {cleanliness +2} Loved having a proper espresso machine and dishwasher {kitchen +2}
    5 Herzliche Vermieterin, blitzsaubere Wohnung. {host +3, cleanliness +3} Wir kommen wieder! {stay +3}
    2 Les photos datent d'au moins dix ans {listing_accuracy -2} et une seule plaque sur quatre chauffe. {kitchen -2}
    4 a dos pasos de la playa, {location +2} lo de recoger las llaves un poco lioso {check_in -1}
    1 Lenzuola macchiate, proprietario irreperibile. {cleanliness -3, host -3} Vacanza rovinata. {stay -3}
    3 Μείναμε τρία βράδια. {} Καλή τοποθεσία {location +2} αλλά ούτε ένα μπρίκι στην κουζίνα {kitchen -1}
    5 Heerlijk huisje, {stay +3} precies zoals omschreven. {listing_accuracy +2}
    3 Заселения ждали почти час, {check_in -2} зато чисто. {cleanliness +2}
hospital:
  concepts:
    patient_experience:
      about: The hospital as a whole, gratitude, recommendation | How the patient feels about the visit overall | General impression
      words: hospital | stay | recommend | grateful
    medical_treatment:
      about: Diagnosis, surgery, doctors' skill and outcomes | Whether the condition was correctly found and treated | Clinical quality
      words: doctor | surgeon | diagnosis | operation | treatment
    nursing:
      about: Nurses, midwives, care assistants, call bells | How well patients are looked after on the ward | Nursing care
      words: nurse | midwife | call bell | caring | attentive
    waiting_time:
      about: Waits in emergency, clinics and for operations | How long it takes to be seen | Waiting
      words: wait | hours | queue | waiting list | promptly
    communication:
      about: Explanations, updates to family, letters and results | Whether patients are listened to and kept informed | Being informed
      words: explained | told | informed | listened | update
    hygiene:
      about: Cleanliness of wards, bathrooms and linen | How clean the hospital is | Cleanliness
      words: clean | dirty | spotless | sheets | hand washing
    meals:
      about: Patient food, menus, special diets | How good the food on the ward is | Hospital food
      words: food | meal | lunch | menu | tea
    parking:
      about: Car park spaces, charges and machines | How easy it is to park | Parking
      words: parking | car park | space | ticket machine
    dignity:
      about: Privacy, modesty, confidentiality and respect | Whether patients are treated as people and not exposed | Dignity and privacy
      words: dignity | privacy | respect | curtain | confidential
  reviews: |
    5 They spotted the clot two other places had missed. I'm alive because of it. {medical_treatment +3} Forever grateful {patient_experience +3}
    1 14 hours on a plastic chair with a broken hip. She is 88. {waiting_time -3}
    4 Wonderful nurses, dreadful food. {nursing +3, meals -2} Knee is coming along nicely. {medical_treatment +2}
    2 Nobody could tell us which ward dad had been moved to {communication -2} and when we found him he was lying uncovered in full view of the corridor {dignity -3}
    3 Came for a routine scan. {} In and out in half an hour {waiting_time +2} after forty minutes circling for a space {parking -2}
    5 Las enfermeras son unos ángeles {nursing +3} y el cirujano nos lo explicó todo con mucha paciencia. {communication +2}
    1 sent home with "indigestion". appendix burst that night {medical_treatment -3} do not go here {patient_experience -3}
    4 Ward was mopped twice a day and bedding always fresh {hygiene +2} bit noisy at night with the machines {other -1}
    2 Pressed the buzzer at 2, someone came at quarter to 4. {nursing -2} Somebody elses blood on the bathroom rail. {hygiene -3} Surgeon was good. {medical_treatment +2}
    3 adequate {patient_experience +1}
    5 Our first baby, arrived three weeks early. {} Taken straight through, no hanging about. {waiting_time +2} The midwife stayed past the end of her shift to see her born. {nursing +3} When it became a c section they talked me through each step {communication +3} and always knocked and asked before examining me. {dignity +2} Best toast of my life afterwards. {meals +2} Parking cost us a small fortune {parking -1} but I wouldn't have a baby anywhere else. {patient_experience +3}
    2 Clerk read out my test results to the entire waiting room. Cheers for that {dignity -2}
    3 OP gut verlaufen, {medical_treatment +2} Essen naja, {meals -1} auf den Arztbrief warte ich heute noch. {communication -2}
    4 The consultant drew me a diagram and for once I understood {communication +2} clinic ran a little behind {waiting_time -1}
    1 I am coeliac, it was written above my bed, and for three days they brought sandwiches. {meals -3} Nurse told me to stop fussing {nursing -2}
    5 clean, quick, first rate doctors {hygiene +2, waiting_time +2, medical_treatment +3}
    3 Car park is behind block C, pay on exit. {parking 0} Signs inside are confusing. {other -1} Stitches were done ok {medical_treatment +1}
    2 Nineteen months on the list and then postponed again {waiting_time -3} with no reason given {communication -2}
    4 Was dreading needing help to wash but they were so discreet about it {dignity +2, nursing +2}
    1 Chambre d'une saleté incroyable, {hygiene -3} ma mère a sonné toute la nuit sans voir personne. {nursing -3} A fuir {patient_experience -3}
    5 Can't wait to get back on my bike, the new hip is perfect {medical_treatment +3}
    2 The invoice had items I never received. {other -2} Doctor speak only to computer, not listen me. {communication -2}
    4 Free parking for chemo patients is a real help, {parking +2} and the soup's not bad either {meals +1}
    3 Old building but not dirty. {hygiene +1} Wish the curtains closed properly round the beds {dignity -1}
    1 Shambles from admission to discharge. {patient_experience -3}
    5 They phoned me every morning while my husband was in intensive care. {communication +3} We're lucky to have this hospital. {patient_experience +3}
    2 sei ore al pronto soccorso, {waiting_time -2} medico bravo pero {medical_treatment +2}
    4 My lad had his tonsils out Tuesday {} no problems with the op at all and the night sister was a star {medical_treatment +2, nursing +3}
insurer:
  concepts:
    customer_satisfaction:
      about: The insurance company as a whole | How satisfied the policyholder is overall | Overall view
      words: insurer | company | recommend | avoid
    claim_outcome:
      about: Payouts, settlements and rejections | Whether claims are paid fairly | Paying claims
      words: claim | payout | settlement | rejected | denied
    claim_speed:
      about: Waiting times and delays on claims | How long a claim takes to settle | Claim turnaround
      words: quick | delay | months | waiting | prompt
    premiums:
      about: Premiums, renewal quotes and admin fees | How much the insurance costs | Price
      words: premium | price | renewal | quote | fee
    coverage:
      about: Cover, limits, excess and exclusions | How much the policy protects | The cover
      words: cover | exclusion | limit | excess | deductible
    call_centre:
      about: Agents, phone lines and hold times | How helpful and reachable the staff are | Customer service
      words: agent | phone | hold | service | helpful
    policy_clarity:
      about: Wording, terms and small print | Whether the documents are easy to understand | Clear terms
      words: wording | small print | terms | jargon | clear
    online_account:
      about: Website, app and self-service | How easy it is to buy and manage a policy online | The app
      words: app | website | online | login | portal
  reviews: |
    1 Roof came off in a storm and apparently that's wear and tear. Not a penny. {claim_outcome -3} Twenty years of loyalty for this shower. {customer_satisfaction -3}
    5 Sent the vet bill Monday, full amount in my bank Wednesday. {claim_speed +3, claim_outcome +3}
    4 cheap and the website was a doddle {premiums +2, online_account +2} havent had to claim yet {claim_outcome 0}
    2 Renewal up 48% with nothing changed. {premiums -2} Fifty minutes of pan flutes to ask why. {call_centre -2}
    3 They paid, {claim_outcome +1} after four months. {claim_speed -2}
    5 I rang in tears after the burglary and the woman was so gentle with me. {call_centre +3} Everything replaced new for old. {claim_outcome +3}
    1 Seit acht Monaten warte ich auf die Regulierung, {claim_speed -3} am Telefon wird man nur abgewimmelt. {call_centre -2}
    2 You need a law degree to read the policy {policy_clarity -2}
    4 Bikes and laptops included as standard, which is rare. {coverage +2} Excess could be lower. {coverage -1}
    3 fine i guess {customer_satisfaction +1}
    2 Someone reversed into me at the garden centre. {} First agent was lovely, {call_centre +2} then six weeks for an engineer to look at it. {claim_speed -2} Turns out a courtesy car isn't included, {coverage -2} that's hidden on page 41. {policy_clarity -2} Their valuation was a grand short. {claim_outcome -2} Shan't renew. {customer_satisfaction -2}
    5 Plain English documents, no nasty surprises. {policy_clarity +3} Great company. {customer_satisfaction +3}
    1 They claim to be award winning. {} App won't log in and nobody picks up. {online_account -2, call_centre -3}
    4 Buen precio y coberturas bastante completas. {premiums +2, coverage +2}
    3 Low premium, thin cover. {premiums +2, coverage -2}
    2 35 to change my address, which I typed in myself {premiums -2}
    5 Broke my leg skiing, the policy took care of helicopter, surgery and flights for both of us. {coverage +3, claim_outcome +3}
    4 Refused at first, {claim_outcome -1} but overturned two days after I sent photos. {claim_outcome +2, claim_speed +2}
    1 crooks {customer_satisfaction -3}
    3 Phone staff are alright. {call_centre +1} I wish I can download certificate from the app. {online_account -1}
    5 Price actually went DOWN this year {premiums +3}
    2 Trop d'exclusions, {coverage -2} et le contrat est illisible. {policy_clarity -2}
    4 Added my daughter as a driver in two taps. {online_account +2} Too many marketing letters though. {other -1}
    1 The builders they sent wrecked my floor. {other -3} A year on with two kids and the claim is still open. {claim_speed -3}
    3 I pay by monthly direct debit. {premiums 0} Terms were reasonably clear, {policy_clarity +1} site kept timing out. {online_account -2}
    5 Can't fault them, car and house both here now. {customer_satisfaction +3}
    4 Snabb ersättning och trevlig personal. {claim_speed +2, call_centre +2}
    1 Wonderful insurance provided nothing ever happens to you. {claim_outcome -3}
jewellery:
  concepts:
    happiness_with_purchase:
      about: General feelings about the piece and the order | How happy the buyer or recipient is | Overall happiness
      words: purchase | love it | recommend | disappointed
    appearance:
      about: Design, sparkle and style | How beautiful the piece looks | Looks
      words: beautiful | sparkle | design | elegant | tacky
    true_to_listing:
      about: Match with photos and description | Whether it is what was advertised | As described
      words: photo | described | picture | advertised | misleading
    craftsmanship:
      about: Clasps, settings and soldering | How solidly it is made | Workmanship
      words: clasp | setting | well made | snapped | fell out
    tarnishing:
      about: Plating wear and discolouration | Whether the finish keeps its colour | Tarnish
      words: tarnish | plating | faded | turned green
    fit_and_comfort:
      about: Sizing, weight and skin reactions | How well it fits and feels when worn | Wearability
      words: size | fit | comfortable | itchy | heavy
    presentation:
      about: Gift box, pouch and wrapping | How nicely it is packaged | Packaging
      words: box | packaging | wrapped | pouch
    value_for_money:
      about: Price against what you get | Whether it is worth the cost | Value
      words: price | worth | overpriced | bargain
  reviews: |
    5 She said yes!! {} It throws rainbows all over the room. {appearance +3}
    1 Gold for about a week, then copper {tarnishing -3} dont bother {happiness_with_purchase -3}
    3 Pretty, {appearance +2} but half the size the photo suggests. {true_to_listing -2}
    4 elegant and well made, {appearance +2, craftsmanship +2} runs slightly small {fit_and_comfort -1}
    2 A stone dropped out on the second wear. {craftsmanship -3} Nice box. {presentation +1}
    5 Genau wie abgebildet und liebevoll verpackt. {true_to_listing +2, presentation +3}
    1 Sold as sterling, my jeweller says it's brass. {true_to_listing -3} Earlobes swelled up like grapes. {fit_and_comfort -3}
    4 I shower and swim in it and it hasn't dulled. {tarnishing +2} Not bad for twenty quid {value_for_money +2}
    2 Meant as a present, turned up in a sandwich bag {presentation -2}
    3 Joli bracelet mais il noircit vite {appearance +2, tarnishing -2}
    5 Mum cried when she opened it. Thank you so much {happiness_with_purchase +3}
    2 looks like it came out of a cracker, {appearance -2} and at that price! {value_for_money -2}
    4 Ordered for my graduation. {} The chain is 45cm. {fit_and_comfort 0} Had to ring them about the slow post {other -1} but it made it, in a sweet velvet pouch. {presentation +2} Pearls have a lovely glow, {appearance +2} clasp is a bit flimsy. {craftsmanship -1} Pleased on the whole. {happiness_with_purchase +2}
    1 La cadena se rompió el primer día. {craftsmanship -3} Qué decepción {happiness_with_purchase -2}
    5 First earrings in years that don't itch, I even sleep in them {fit_and_comfort +3}
    3 Alright for what you pay {value_for_money +1}
    4 Just as pictured, fits right. {true_to_listing +2, fit_and_comfort +2}
    2 Troppo caro per quello che è, e gli orecchini pesano {value_for_money -2, fit_and_comfort -2}
    5 Every tiny claw is perfect, proper goldsmith's work. {craftsmanship +3} High street would charge triple. {value_for_money +3}
    1 Glue blobs round the gem, nothing like the listing, {craftsmanship -2, true_to_listing -3} and they ignore my emails {other -2}
    4 Πολύ κομψό, {appearance +2} και δεν έχει μαυρίσει καθόλου. {tarnishing +2}
    3 Needs polishing more than I'd like, {tarnishing -1} design is nice enough {appearance +1}
    2 not for me, going back {happiness_with_purchase -2}
    5 Кольцо шикарное, размер подошёл идеально {appearance +3, fit_and_comfort +3}
    3 Bangle slides off my hand. {fit_and_comfort -2} Ribbon and card were a nice touch. {presentation +2}
    5 love love love {happiness_with_purchase +3}
laundry:
  concepts:
    general_opinion:
      about: Verdict on the laundry, loyalty and recommendations | How satisfied customers are on the whole | Overall opinion
      words: laundry | cleaners | recommend | use again
    cleaning_result:
      about: Stain removal, freshness and smell | Whether things come back really clean | Wash results
      words: clean | stain | fresh | smell
    pressing:
      about: Ironing, creases and folding | How neatly clothes are finished | Ironing
      words: ironed | pressed | creased | folded
    garment_safety:
      about: Shrinkage, damage and lost items | Whether everything comes back unharmed | Loss and damage
      words: shrunk | lost | damaged | missing | torn
    turnaround:
      about: Speed and promised dates | How quickly the order is ready | Turnaround time
      words: ready | same day | fast | late | delay
    charges:
      about: Price per item or kilo, and surcharges | Whether the prices are fair | Cost
      words: price | cheap | charged | expensive
    counter_service:
      about: Manners, advice and handling of complaints | How the people behind the counter behave | Customer care
      words: staff | owner | friendly | rude | apology
  reviews: |
    5 Red wine on a cream silk dress. Gone. Witchcraft. {cleaning_result +3}
    1 My cashmere jumper would now fit the cat {garment_safety -3} and the owner just shrugged. {counter_service -3}
    4 quick and cheap {turnaround +2, charges +2}
    3 Shirts come back clean, {cleaning_result +2} with double creases down the sleeves. {pressing -2}
    2 Told Tuesday. Then Thursday. Got it the Monday after the funeral. {turnaround -3}
    5 Hemden tadellos gebügelt und am nächsten Tag fertig. {pressing +3, turnaround +2}
    4 Backpacking with two weeks of dirty stuff. {} All smelled lovely and was folded like in a shop, {cleaning_result +2, pressing +2} one sock awol {garment_safety -1}
    2 25 for one coat {charges -2} and the mark on the collar is still there {cleaning_result -2}
    3 Fine. {general_opinion +1} Nowhere to park. {other -1}
    1 Ils ont perdu mon costume, {garment_safety -3} pas un mot d'excuse. {counter_service -2} Pressing à éviter {general_opinion -3}
    5 Nine years and not so much as a cracked button. {garment_safety +3} Wouldn't go anywhere else {general_opinion +3}
    4 They charge by the kilo. {charges 0} Cheerful couple who remember your name. {counter_service +2}
    2 duvet returned damp and musty {cleaning_result -2}
    3 Our machine died so I took in four bags. {} Lady was helpful, {counter_service +2} it took a day longer than she said, {turnaround -1} whites were properly white, {cleaning_result +2} but a zip got broken. {garment_safety -2} They replaced it without any argument. {counter_service +2} Might try them again. {general_opinion +1}
    4 Muy amables y rápidos, {counter_service +2, turnaround +2} un pelín caro. {charges -1}
    1 Quoted one price, charged double at pickup. {charges -3} Cowboys {general_opinion -3}
    5 Had a pressing deadline, interview at 3, {} and they turned my suit round in two hours! {turnaround +3}
    2 Looks like I slept in it, and this was the premium ironing {pressing -2}
    3 Τα χαλιά καθάρισαν καλά αλλά άργησαν δέκα μέρες {cleaning_result +2, turnaround -2}
    5 top place, ta {general_opinion +3}
    1 Iron-shaped scorch on my wedding shirt, hidden under the tag. {garment_safety -3, pressing -2}
    4 Razor sharp pleats. {pressing +3} Wish they took cards. {other -1}
    2 Пятно не вывели, ещё и нахамили. {cleaning_result -2, counter_service -2}
    3 prices reasonable, man at the till not exactly chatty {charges +1, counter_service -1}
    5 Alles weer fris, en voor weinig geld. {cleaning_result +2, charges +2} Aanrader! {general_opinion +2}
    1 First and last time. {general_opinion -3}
mattress:
  concepts:
    happiness_with_purchase:
      about: Verdict, regret and recommendation | How pleased the buyer is with the mattress | Overall
      words: mattress | purchase | recommend | regret
    comfort:
      about: Softness, firmness and feel | How comfortable it is to lie on | Comfort
      words: comfortable | firm | soft | hard | cosy
    back_support:
      about: Spinal support, aches and pressure points | Whether it helps or hurts the back and joints | Support
      words: back | support | pain | hips | ache
    temperature:
      about: Heat, sweating and cooling | Whether it sleeps cool | Temperature
      words: hot | cool | sweat | warm
    motion_isolation:
      about: Bounce and partner disturbance | Whether you feel the other person move | Motion transfer
      words: movement | partner | bounce | wobble
    sagging:
      about: Dips, lumps and wear over time | How well it keeps its shape | Longevity
      words: sag | dip | shape | lumpy | collapsed
    odour:
      about: Chemical smell and airing | Whether it smells when new | Smell
      words: smell | odour | chemical | fumes
    delivery:
      about: Drivers, time slots and arrival | How well the delivery went | Delivery
      words: delivery | driver | slot | arrived
    trial_and_warranty:
      about: Sleep trial, refunds and guarantee claims | How easy it is to send back or claim | Returns
      words: trial | refund | warranty | return | guarantee
  reviews: |
    5 First time in ten years I've got up without groaning and clutching my spine. {back_support +3}
    1 Two craters and a ridge after eight months. {sagging -3} Apparently that's "normal settlement" so no claim. {trial_and_warranty -3}
    3 comfy but boiling {comfort +2, temperature -2}
    4 Slight whiff for a day or two. {odour -1} Lovely to lie on. {comfort +2}
    5 Husband gets up at 4 for his shift and I have no idea he's gone {motion_isolation +3}
    2 Hart wie ein Brett, {comfort -2} morgens tut mir die Schulter weh. {back_support -2}
    3 Not for us, {happiness_with_purchase -1} but they collected and refunded without a quibble. {trial_and_warranty +3}
    1 Two days off work for a van that never came, {delivery -3} then the thing stank like a tyre factory. {odour -3}
    4 Bought back in March for the spare room. {} Guests say it's very comfortable. {comfort +2}
    2 cat jumps on and I'm nearly launched off {motion_isolation -2}
    4 Our old one was older than our marriage. {} The lads carried this up two flights, bang on time. {delivery +3} No smell to speak of. {odour +2} Felt too firm for the first week {comfort -1} but my hips have stopped aching, {back_support +2} and I don't overheat like on memory foam. {temperature +2} Could do with handles. {other -1} Glad we went for it. {happiness_with_purchase +2}
    5 wish id bought it years ago {happiness_with_purchase +3}
    2 "Cooling gel" my foot, I wake up drenched. {temperature -3} Came quickly at least. {delivery +1}
    3 It has a 100 night trial, we're on night 12. {trial_and_warranty 0} Okay so far. {happiness_with_purchase +1}
    5 Comodísimo y nada caluroso. {comfort +3, temperature +2}
    1 Never had sciatica before this. {back_support -3} Worst thing I ever spent money on. {happiness_with_purchase -3}
    4 Three years on, flat as the day it came. {sagging +3} Pricey though. {other -1}
    2 Heavenly at first, {comfort +2} now we both roll into the middle. {sagging -2}
    3 Support is decent, {back_support +1} I do still notice when she turns over. {motion_isolation -1}
    1 To return it you must get it into the original box. Ha ha. {trial_and_warranty -3}
    5 Like being hugged by a marshmallow, {comfort +3} and I can't feel him fidgeting. {motion_isolation +2}
    3 Matelas correct, {happiness_with_purchase +1} mais livré avec dix jours de retard. {delivery -2}
    2 A month with the windows open and it still reeks {odour -2}
    4 The first one developed a dip {sagging -2} and was swapped under guarantee inside a week. {trial_and_warranty +3}
    4 Cool zigzag cover. {other +1} Good firm support for a big bloke. {back_support +2}
    1 Dumped on the drive in the rain. {delivery -3} You can feel every spring. {comfort -3}
    5 Slaapt heerlijk, {comfort +3} geen rugpijn meer. {back_support +3}
    3 A bit warm and the edges are starting to give. {temperature -1, sagging -1}
meal_kit:
  concepts:
    verdict:
      about: The recipe box service as a whole | How happy the subscriber is in general | Overall verdict
      words: box | service | kit | recommend
    taste:
      about: Flavour and seasoning of the finished meals | How good the dinners taste | Flavour
      words: tasty | delicious | bland | flavour | seasoning
    freshness:
      about: Condition of the meat, fish and vegetables | Whether ingredients are fresh and keep well | Ingredient quality
      words: fresh | mouldy | wilted | produce | use-by
    ease_of_cooking:
      about: Recipe cards, prep time and effort | How simple the meals are to make | Ease of cooking
      words: instructions | easy | prep | steps | recipe card
    menu_variety:
      about: Weekly choice and dietary options | How varied the menu is | Choice
      words: variety | choice | menu | repetitive | options
    portions:
      about: Serving sizes and leftovers | Whether the meals fill you up | Portion size
      words: portion | serving | filling | hungry | leftovers
    delivery:
      about: Delivery times, drivers and missing items | Whether the box arrives complete and on time | Delivery
      words: delivery | late | missing | driver | arrived
    value:
      about: Price per meal, discounts and surcharges | Whether it is worth the money | Value
      words: price | expensive | value | discount | cost
    subscription_control:
      about: Skipping, pausing and cancelling | How easy it is to manage the plan | Subscription flexibility
      words: cancel | skip | pause | subscription | reactivated
  reviews: |
    5 My teenager made the katsu on his own {ease_of_cooking +3} and it beat the takeaway. {taste +3}
    1 Chicken stank when I opened it, two days inside the date. {freshness -3} Binned the lot and I'm done with them. {verdict -3}
    3 tasty but tiny {taste +2, portions -2}
    2 "20 minutes" if you have three sous chefs maybe {ease_of_cooking -2}
    4 Loads to choose from, even for vegans. {menu_variety +2} So many little plastic sachets though. {other -1}
    1 Cancelled in January, they quietly restarted it and took two payments. {subscription_control -3}
    5 Frische Zutaten, leckere Gerichte, immer pünktlich. {freshness +2, taste +2, delivery +2}
    3 Great on the intro offer, hard to justify at full whack. {value -1}
    2 Beef tacos arrived without the beef. {delivery -2} Third week running something's left out. {delivery -2}
    4 Always enough over for my lunch next day, {portions +2} and skipping a week is one tap. {subscription_control +2}
    3 Signed up after the baby came. {} Ours comes on Tuesdays. {delivery 0} Cards are clear enough {ease_of_cooking +1} and the fish has been lovely and fresh, {freshness +2} but by month three it's all rice bowls again {menu_variety -2} with the same salty stock paste. {taste -1} Anything interesting costs extra. {value -1} It's alright. {verdict +1}
    5 a fresh start for our evenings, absolutely love it {verdict +3}
    1 Left in the sun at the wrong house, {delivery -3} customer care could not have cared less. {other -2}
    4 Spend less than I did at the supermarket. {value +2} Herbs can be a bit limp. {freshness -1}
    2 Portions ridicules pour le prix. {portions -2, value -2}
    5 Forty recipes in and not one dud {taste +3}
    2 Why can I join online but have to phone to leave? {subscription_control -2} Food was okay. {taste +1}
    3 Wish there were more gluten free dishes. {menu_variety -1}
    1 Slimy spinach, sprouting potatoes, and what we could cook tasted of nothing. {freshness -3, taste -2}
    4 I am not good cooker but the steps with photo is very simple. {ease_of_cooking +2}
    5 Cada semana platos distintos y raciones generosas, {menu_variety +2, portions +2} encantados. {verdict +3}
    2 Serves four. Four what, hamsters? {portions -2}
    4 Box came a day late once, {delivery -1} everything still cold and crisp. {freshness +2} Would recommend. {verdict +2}
    1 overpriced slop {value -3, taste -3}
    3 Best lekker, {taste +1} maar je hebt wel vier pannen nodig. {ease_of_cooking -1}
    5 Driver carries it up three flights for me, bless him. {delivery +3} No fuss pausing while I was in hospital. {subscription_control +2}
    2 Not for us. {verdict -2}
    4 Fair price for restaurant level curries. {value +2, taste +3}
medicine:
  concepts:
    treatment_satisfaction:
      about: Verdict and willingness to keep taking it | How satisfied the patient is with the medicine | Overall experience
      words: medicine | medication | recommend | product
    effectiveness:
      about: Symptom relief and results | Whether it actually works | Efficacy
      words: works | relief | effective | helped | useless
    side_effects:
      about: Nausea, drowsiness and other reactions | How well it is tolerated | Side effects
      words: side effects | nausea | drowsy | dizzy | rash
    speed_of_action:
      about: Onset and waiting time | How quickly it starts to work | Speed
      words: fast | kicks in | minutes | slow
    duration_of_relief:
      about: Hours of relief and wearing off | How long a dose lasts | Duration
      words: lasts | wears off | all day | hours
    ease_of_taking:
      about: Tablet size, taste and dosing routine | How easy it is to take | Taking it
      words: swallow | taste | tablet | syrup | coating
    pack_and_leaflet:
      about: Blisters, caps, labels and leaflet | Whether the pack is easy to open and understand | Packaging
      words: blister | cap | leaflet | label | pack
    expense:
      about: Price, copay and generics | How affordable it is | Cost
      words: price | cost | expensive | copay | generic
  reviews: |
    5 Migraine completely gone, {effectiveness +3} and within twenty minutes. {speed_of_action +3}
    1 Room spinning, sick all night, ended up at urgent care. {side_effects -3}
    3 stops the sneezing but im a zombie {effectiveness +2, side_effects -2}
    2 Might as well have eaten a mint. {effectiveness -2} Cheap I suppose. {expense +1}
    4 One small tablet and I'm covered till bedtime. {ease_of_taking +2, duration_of_relief +2}
    5 Hilft zuverlässig und ich vertrage es gut. {effectiveness +2, side_effects +2}
    2 Who puts arthritis pills in a bottle that needs two strong hands? {pack_and_leaflet -2}
    3 Prescribed after my knee operation. {} Takes the edge off, {effectiveness +1} though I'm clock watching by hour three. {duration_of_relief -2}
    1 Copay went from 15 to 240 dollars. Disgusting. {expense -3}
    4 Cleared the cough nicely. {effectiveness +2} Tastes like tar mind you {ease_of_taking -1}
    4 I'd had reflux for years and slept sitting up. {} Nothing much happened for the first week, {speed_of_action -1} but now I can eat a curry with no burning. {effectiveness +3} Holds right through the night. {duration_of_relief +2} Slight dry mouth. {side_effects -1} Days are printed on the foil which is handy. {pack_and_leaflet +2} My pharmacist was lovely. {other +2} Staying on it. {treatment_satisfaction +2}
    5 gave me my life back {treatment_satisfaction +3}
    2 Size of a horse pill and chalky, gag every time. {ease_of_taking -2}
    3 Funciona, {effectiveness +2} pero tarda más de una hora en hacer efecto. {speed_of_action -2}
    1 Put on two stone and the pain is no better. {side_effects -3, effectiveness -2} Asked my doctor to take me off it. {treatment_satisfaction -2}
    5 Same thing as the big brand at a quarter of the cost {expense +3}
    3 I take it twice daily. {ease_of_taking 0} Had to fast for the blood test. {} Too early to judge. {treatment_satisfaction 0}
    2 Slow to kick in and quick to wear off. {speed_of_action -2, duration_of_relief -2}
    4 Queasy the first few days, but that passed and no trouble since. {side_effects +1} Skin is much clearer. {effectiveness +2}
    1 Box says one dose, leaflet says another. For a children's medicine! {pack_and_leaflet -3}
    5 Toddler actually opens her mouth for it, {ease_of_taking +3} and it gets going in no time. {speed_of_action +2}
    2 Aucun effet sur moi, à part des maux de ventre. {effectiveness -2, side_effects -2}
    4 Good product, {treatment_satisfaction +2} just forever out of stock. {other -2}
    3 Does help a bit. {effectiveness +1} Dear for only eight sachets. {expense -1}
    1 horrible stuff never again {treatment_satisfaction -3}
    5 No grogginess whatsoever and it really does go the full 24 hours. {side_effects +3, duration_of_relief +3}
    4 Agisce in fretta, {speed_of_action +2} prezzo un po' alto. {expense -1}
    2 "24 hour relief" must be measured on another planet. {duration_of_relief -2} Capsules get crushed coming out of the blister too. {pack_and_leaflet -1}
mobile_carrier:
  concepts:
    overall_opinion:
      about: The mobile operator as a whole, loyalty | Whether the subscriber would recommend this carrier | Overall
      words: carrier | operator | provider | recommend
    coverage:
      about: Signal strength, dead spots and dropped calls | Whether you get reception where you need it | Signal
      words: signal | coverage | bars | reception | dropped call
    data_speed:
      about: Mobile internet, streaming, throttling | How fast the data connection is | Internet speed
      words: speed | 5G | slow | buffering | throttled
    plan_value:
      about: Monthly price, allowances and price rises | How much you get for the money | Plans and prices
      words: plan | price | allowance | deal | cheap
    helpdesk:
      about: Phone support, chatbots and shop assistants | How well problems get dealt with | Customer support
      words: support | customer service | agent | chatbot | hold
    roaming:
      about: Use abroad, travel passes and foreign charges | How well the phone works in other countries | Roaming
      words: roaming | abroad | travel | international
    contract_terms:
      about: Lock-in, cancellation, renewals and exit fees | How easy it is to change or leave | The contract
      words: contract | cancel | locked in | notice | exit fee
    activation:
      about: SIM delivery, eSIM setup and number porting | How smoothly the line gets started | Getting set up
      words: SIM | eSIM | port | activate | setup
  reviews: |
    2 I take calls standing on the garden wall. In a city. {coverage -2}
    5 100 gigs for a tenner, {plan_value +3} no contract, leave when you like {contract_terms +2}
    1 Lost my number of 19 years in the port. {activation -3} Six agents, six different stories {helpdesk -3}
    3 Full bars and nothing loads {coverage +1, data_speed -2}
    4 Worked the second we landed in Portugal, no extra charge. {roaming +3} Patchy on the train at home {coverage -1}
    1 Imposible darse de baja, {contract_terms -3} te pasan de un operador a otro y cuelgan {helpdesk -3}
    5 5G is quicker than my home fibre, i tether all day {data_speed +3}
    2 mid contract rise of 14%, {plan_value -2} and of course I can't leave without paying it all off {contract_terms -2}
    4 esim up and running in five mins {activation +3} app is ugly {other -1}
    3 average network average price {overall_opinion 0, plan_value 0}
    1 Phone latched on to a ship's mast on the ferry. 380 in charges for sitting in my pocket. {roaming -3}
    5 I'm a farm vet and get reception in valleys where nobody else does {coverage +3}
    2 The chatbot and I have now been going in circles for so long I consider it family {helpdesk -2}
    4 Netz gut, Preis fair, {coverage +2, plan_value +2} nur die Portierung hat etwas gedauert {activation -1}
    1 Signed up in the shop in June. {} SIM stayed dead for a week. {activation -2} Calls cut out on every drive to work. {coverage -2} "Unlimited" slows to a crawl after 20GB. {data_speed -2} No service whatsoever on holiday despite buying the pass. {roaming -3} The girl in store was nice and tried. {helpdesk +1} Then I learn it's 36 months not 24. {contract_terms -3} Biggest mistake I made this year. {overall_opinion -3}
    5 whole family's on it now, zero regrets {overall_opinion +3}
    3 EU use is capped at 12GB. {roaming 0} Speeds are OK outside rush hour {data_speed +1}
    4 Got double charged once {other -1} but the guy on chat fixed it in minutes and added credit {helpdesk +3}
    2 New customers pay half what I do after ten loyal years. {plan_value -2} Can't fault the signal {coverage +2}
    5 Sim came next morning, number moved by noon, {activation +3} videos never buffer {data_speed +2}
    1 internet lenta demais e vive sem sinal. {data_speed -3, coverage -3} Pior operadora {overall_opinion -3}
    3 I didn't plan to stay this long. {} Would be good if unused data rolled over {plan_value -1}
    4 Leaving only because of emigrating, {} cancelling was one click and no guilt trip {contract_terms +3}
    2 Daily fee for use in my home country is too much, before was free. {roaming -2} Also many spam sms from them {other -1}
    5 They talked my 84 year old dad through voicemail for 40 minutes, so patient {helpdesk +3}
    3 Pas cher mais ça capte mal à l'intérieur {plan_value +2, coverage -2}
    1 trash company {overall_opinion -3}
    4 Not had a dropped call yet, and speed's decent. {coverage +2, data_speed +1} Two year tie in is longer than I'd like {contract_terms -1}
mortgage_broker:
  concepts:
    recommendation:
      about: The brokerage and the experience overall | Whether the client would use or recommend them again | Overall verdict
      words: broker | firm | recommend | experience
    advice:
      about: Expertise, explanations and knowledge of lenders | How sound and understandable the guidance was | Quality of advice
      words: advice | knowledgeable | explained | expert | options
    rate_secured:
      about: Interest rate, loan terms and repayments | How good a mortgage deal they found | The deal
      words: rate | deal | interest | fixed | repayments
    communication:
      about: Updates, calls and replies | Whether the broker is reachable and keeps you informed | Keeping in touch
      words: communication | update | reply | call back | chase
    turnaround:
      about: Waiting time, delays and deadlines | How quickly the application reached an offer | Speed
      words: quick | delay | slow | weeks | deadline
    broker_fee:
      about: Fees and charges of the broker | Whether the broker's fee is reasonable | Fees
      words: fee | charge | cost | free | upfront
    paperwork:
      about: Forms, documents and the upload portal | How accurately and easily the admin was handled | Admin
      words: paperwork | forms | documents | payslips | portal
    honesty:
      about: Transparency, impartiality and sales pressure | Whether the broker can be trusted to act for you | Trust
      words: honest | trust | pushy | misled | transparent
  reviews: |
    5 First time buyers, totally clueless. {} She drew out fixed versus tracker on paper till we got it. {advice +3} Offer in six days! {turnaround +3}
    1 Application sat on his desk for five weeks and we lost the house. {turnaround -3} Still wanted his 600. {broker_fee -3}
    4 Good rate and no fee. {rate_secured +2, broker_fee +2} Had to chase once or twice. {communication -1}
    2 found a lower rate myself in ten minutes online {rate_secured -2}
    3 Got there in the end. {recommendation +1} Sent the same payslips three times. {paperwork -2}
    5 Told us to stay with our own bank even though it meant he earned nothing. {honesty +3} Will be sending everyone his way. {recommendation +3}
    5 Courtière très réactive, {communication +2} elle nous a décroché un taux imbattable. {rate_secured +3}
    1 We were told the lender required their life cover. It was a lie. {honesty -3}
    2 Charming until you sign, then voicemail forever. {communication -2}
    4 Knows exactly which lenders take self employed. {advice +2} Fee's a touch steep. {broker_fee -1}
    3 Our old deal ended in June so we rang in March. {} Went for a five year fix. {rate_secured 0} The adviser seemed to know her stuff {advice +1} but we were then handed to a case team who never rang, {communication -2} and they spelt my wife's name wrong on the form. {paperwork -2} Corrected next day in fairness. {paperwork +1} The solicitor they use was dire. {other -2} Mixed bag. {recommendation 0}
    5 top notch, thank you all {recommendation +3}
    1 Wrong income entered, so declined, {paperwork -3} and I heard it from the estate agent rather than them. {communication -3}
    4 Uploaded everything by phone and they filled in the rest, painless. {paperwork +2}
    2 Beratung oberflächlich, {advice -2} man wurde zur Unterschrift gedrängt. {honesty -2}
    3 Slow but honest {turnaround -2, honesty +2}
    5 Repayments down 210 a month, {rate_secured +3} and a text at every stage so we never wondered. {communication +3}
    2 Nobody mentioned the early exit penalty although we said we'd be moving. {advice -2} Nice coffee in the office. {other +1}
    1 I don't rate them at all. Go elsewhere. {recommendation -3}
    4 No pressure, no jargon. {honesty +2, advice +2} Could've been a bit quicker. {turnaround -1}
    3 The rate is okay, the charge is okay. {rate_secured +1, broker_fee +1} I expected more options be presented. {advice -1}
    2 Nine hundred quid to forward an email, nice work if you can get it {broker_fee -2}
    5 Nos tramitaron todo el papeleo y en tres semanas estábamos firmando. {paperwork +3, turnaround +2}
    1 "Free service" until a surprise bill turned up the day before closing. {honesty -3, broker_fee -3}
    4 Second remortgage with them, no reason to go anywhere else. {recommendation +2}
    3 Prima advies, {advice +2} telefonisch wel lastig te bereiken. {communication -1}
    5 Rates dropped after our offer and he switched us to the cheaper one unprompted. {rate_secured +3, honesty +2} Even answers on Sundays {communication +2}
    2 Four months for a simple renewal. {turnaround -2} Deal itself was decent. {rate_secured +1}
moving_company:
  concepts:
    verdict:
      about: The move and the firm overall, recommendation | Whether the customer would hire these movers again | Overall verdict
      words: company | movers | move | recommend
    care_of_belongings:
      about: Breakages, scratches, lost items and protection | Whether everything arrives undamaged | Careful handling
      words: damaged | broken | scratch | careful | missing
    timekeeping:
      about: Arrival times, delivery dates and no-shows | Whether they turn up when promised | Punctuality
      words: on time | late | arrived | no-show | delivery date
    crew_attitude:
      about: Manners, friendliness and conduct of the removal team | How pleasant the movers are to have around | The crew
      words: crew | lads | polite | friendly | rude
    efficiency:
      about: Pace of loading, effort and breaks | How fast and hard they work | Work rate
      words: fast | efficient | slow | hard working | breaks
    pricing:
      about: Quotes, final bill and surcharges | Whether the price is fair and matches the estimate | Cost
      words: quote | price | bill | extra | estimate
    packing:
      about: Packing service, boxes, wrapping and labelling | How well things are boxed up | Packing
      words: packing | boxes | wrapped | labelled | bubble wrap
    claims:
      about: Insurance, compensation and damage complaints | Whether they make good what went wrong | Claims handling
      words: claim | insurance | compensation | reimbursed | liability
  reviews: |
    5 Piano down three flights without a mark on it or the walls. {care_of_belongings +3} Wizards. {verdict +3}
    1 Quoted 900, then wouldnt open the truck until we paid 2400 {pricing -3} crooks {verdict -3}
    4 Half hour late {timekeeping -1} but wow did they make up for it, flat emptied by ten {efficiency +3}
    2 Nice guys, broken wardrobe {crew_attitude +2, care_of_belongings -2}
    3 Two bed flat, about six miles. {} Got it done. {verdict +1} Lot of smoke breaks on an hourly rate {efficiency -2}
    5 Pünktlich, flott und super nett. {timekeeping +2, efficiency +2, crew_attitude +3} Jederzeit wieder {verdict +2}
    1 Never showed. We stood on the drive with the new owners waiting to get in. {timekeeping -3}
    4 A mirror got cracked {care_of_belongings -1} and the money was in my account in two days, no quibble {claims +3}
    2 Paid for the full pack and found plates thrown in loose with garden tools, {packing -3} every box marked "misc" {packing -2}
    5 Moving Mum out of her home of 50 years was very moving for us all {} and the boys were so tender and patient with her {crew_attitude +3}
    3 cheapest of four quotes {pricing +2} and it shows a little, few scuffs {care_of_belongings -1}
    1 They offered 60 cents a pound for a destroyed TV. Eighteen dollars. {claims -3, care_of_belongings -3}
    4 Bill was the estimate to the penny. {pricing +2} Office could be better at returning calls {other -1}
    2 Interstate move for work. {} The packers were actually great, very methodical. {packing +2} Then delivery slipped by twelve days {timekeeping -3} so we slept on air beds. {} Driver swore at my wife. {crew_attitude -3} Two boxes never appeared. {care_of_belongings -2} Surprise "long carry" fee for ten yards of path. {pricing -2} Claim form sent in May, silence since. {claims -2} Look elsewhere. {verdict -2}
    5 didnt stop for 9 hours in 33 degree heat, machines {efficiency +3}
    3 Rapides mais pas très soigneux {efficiency +2, care_of_belongings -2}
    4 Each glass wrapped on its own and colour coded by room {packing +3} could have left us a few more cartons beforehand {packing -1}
    2 Moaned about the stairs from start to finish {crew_attitude -2} and left without putting the beds together {other -2}
    5 Third move with them. Says it all {verdict +3}
    3 Insurance is included up to 20k, didn't need it. {claims 0} Roughly on time, price okay. {timekeeping +1, pricing +1}
    1 Llegaron cuatro horas tarde, rompieron la mesa {timekeeping -3, care_of_belongings -3} y el seguro no se hace cargo de nada {claims -3}
    4 Not one thing is broken, {care_of_belongings +2} little expensive for student but ok {pricing -1}
    2 Seven hours for a studio. I've seen glaciers with more hustle {efficiency -3}
    5 Outside at 7.59, shoes off without asking, cheerful all day {timekeeping +2, crew_attitude +3}
    1 AVOID!!! {verdict -3} sofa dragged through the mud and ripped {care_of_belongings -3}
    4 Prima verhuizers, {verdict +2} alles netjes ingepakt {packing +2}
    3 They did pay for the dented fridge in the end but it took five emails. {claims -1} Crew were pleasant enough {crew_attitude +1}
    4 Storage unit was dry and secure {other +2} and no nasty surprises on the invoice {pricing +2}
museum:
  concepts:
    visit_enjoyment:
      about: The visit as a whole, recommendation | How much visitors enjoyed the museum | Overall enjoyment
      words: museum | visit | must see | recommend
    collection:
      about: Artworks, artefacts and exhibitions on show | How interesting the exhibits are | The exhibits
      words: collection | exhibit | paintings | artefacts | exhibition
    interpretation:
      about: Labels, panels, audio guides and tours | How well the objects are explained | Explanations
      words: label | audio guide | tour | caption | informative
    admission_price:
      about: Entry fees, concessions and supplements | Whether the ticket is worth the money | Entry cost
      words: ticket | admission | free | price | overpriced
    crowds:
      about: Visitor numbers, queues and tour groups | How busy the galleries get | Crowding
      words: crowded | queue | busy | quiet | packed
    child_friendliness:
      about: Hands-on activities, trails and family facilities | Whether children have a good time | Good for kids
      words: kids | children | family | hands-on | trail
    accessibility:
      about: Lifts, ramps, seating and help for disabled visitors | How easy it is to visit with a disability | Disabled access
      words: wheelchair | lift | stairs | ramp | accessible
    cafe:
      about: Coffee, cakes and lunches on site | How good the museum cafe is | The cafe
      words: cafe | coffee | cake | lunch | restaurant
  reviews: |
    5 The burial ship alone is worth the trip, gave me goosebumps. {collection +3} And it's free! {admission_price +3}
    2 Saw the backs of four hundred phones. {crowds -3} I gather there was a painting behind them {}
    4 Fascinating textiles, tiny captions. {collection +2, interpretation -1} Good scones {cafe +2}
    1 Lift broken, no warning online, my husband sat in the lobby in his wheelchair for two hours. {accessibility -3} Still charged him full price {admission_price -2}
    3 fine for a rainy hour {visit_enjoyment +1}
    5 Collezione straordinaria e guida preparatissima. {collection +3, interpretation +3} Da non perdere {visit_enjoyment +3}
    2 Everything behind glass, nothing to touch, my two were begging to leave after 15 min {child_friendliness -2}
    4 Went on a Wednesday morning {} and had whole rooms to myself. {crowds +2} A few more benches for us with bad knees please {accessibility -1}
    1 28 euros for three rooms of replicas. {admission_price -3, collection -2} Tourist trap {visit_enjoyment -3}
    5 Our volunteer used to work down the mine himself and his stories brought it all to life {interpretation +3}
    3 The building is gorgeous, {other +3} what's in it less so {collection -1}
    4 kids dug for fossils for an hour and didnt ask for a screen once {child_friendliness +3} sandwiches dry {cafe -1}
    2 No English text at all so we did not understood what we look at. {interpretation -2} Pity because the objects seem nice {collection +1}
    5 Three generations of us, aged 4 to 86. {} Timed entry meant no crush. {crowds +2} Step free throughout and they lent Gran a scooter. {accessibility +3} The little ones got explorer backpacks. {child_friendliness +2} I could have stayed in the clock gallery all day, {collection +3} the audio guide is properly funny. {interpretation +2} Lunch took an age to come. {cafe -1} Best day of our holiday. {visit_enjoyment +3}
    3 Interessante Ausstellung, aber viel zu voll. {collection +2, crowds -2}
    1 Attendant barked at my daughter for sketching. {other -2, child_friendliness -2} Left with a sour taste and won't return {visit_enjoyment -2}
    4 Ticket is valid for a year which makes it very reasonable {admission_price +2}
    2 Half the galleries shut and the famous pieces all out on loan {collection -2} coffee like dishwater {cafe -2}
    5 hidden gem!! {visit_enjoyment +3}
    3 Entry is 12, under 16s go with an adult. {admission_price 0} Panels are rather wordy. {interpretation -1} Pottery is decent. {collection +1}
    4 Très chouette avec des enfants, {child_friendliness +2} un peu d'attente à l'entrée {crowds -1}
    1 Two hours in line with prebooked tickets then herded through like cattle {crowds -3}
    5 I'm blind and they had tactile models in every room. First museum where I didn't feel an afterthought. {accessibility +3}
    2 Honestly underwhelmed after the hype. {visit_enjoyment -2} Paying extra for the special show is cheeky {admission_price -1}
    4 Small but not a dull object in it, {collection +2} and the rooftop tearoom does a superb lemon tart {cafe +3}
    3 Lots of stairs, be warned. {accessibility -1} Left my coat at the collection point by the door. {} Pleasant enough {visit_enjoyment +1}
    2 entrada cara y la audioguia no funcionaba {admission_price -2, interpretation -2}
    1 Dusty mannequins from 1974 with labels falling off. {collection -2, interpretation -2} Most boring afternoon of my life. {visit_enjoyment -3}
music_album:
  concepts:
    album_overall:
      about: Verdict and general impression of the record | How much the listener likes the album | Overall
      words: album | record | classic | recommend
    vocals:
      about: Voice, harmonies and delivery | How good the singing is | Vocals
      words: voice | vocals | singer | harmonies | autotune
    lyrics:
      about: Words, rhymes and themes | Whether the songs have something to say | Lyrics
      words: lyrics | words | rhymes | verse | poetry
    melodies:
      about: Tunes, hooks and choruses | How memorable the songs are | Catchiness
      words: melody | hook | catchy | chorus | tune
    production:
      about: Mixing, mastering and recording | How well it has been recorded and mixed | Production
      words: production | mix | mastering | muddy | compressed
    musicianship:
      about: Guitar, drums, solos and ensemble playing | How well the band plays | The playing
      words: guitar | drummer | solo | band | playing
    pressing:
      about: Vinyl, disc, sleeve and booklet | Whether the physical copy is well made | The physical release
      words: vinyl | pressing | sleeve | warped | crackle
    innovation:
      about: New directions, risks and repetition | Whether the artist tries anything new | Creativity
      words: experimental | fresh | safe | formula | reinvent
  reviews: |
    5 That voice could stop traffic. {vocals +3} Instant classic {album_overall +3}
    2 Three listens and I couldn't hum you a bar. {melodies -2}
    1 Warped like a crisp and skips all through side B. {pressing -3} Shame as the tunes are good. {melodies +2}
    4 Sharp words, big choruses. {lyrics +2, melodies +2} Bass is a touch buried. {production -1}
    3 same thing they've made since 2009 {innovation -2} well played as ever {musicianship +2}
    2 He rhymes girl with world four times. He is fifty. {lyrics -2}
    5 Quelle voix, et des textes à pleurer. {vocals +3, lyrics +3}
    3 pleasant enough in the car {album_overall +1}
    1 Mastered so loud it clips, gave me an actual headache {production -3} and she's autotuned into a satnav. {vocals -3}
    4 Didn't expect a folk duo to go techno but the gamble pays off. {innovation +2}
    4 Saw them in a pub years ago with eleven other people. {} The drummer is still a monster, {musicianship +3} and it sounds like you're in the room. {production +3} The high notes are a bit of a stretch now. {vocals -1} Song about his dad is beautifully observed. {lyrics +2} Mine is the green vinyl. {pressing 0} Only 31 minutes, wanted more. {other -1} Good to have them back. {album_overall +2}
    5 no skips {album_overall +3}
    2 Sloppy guitars, out of time half the set, {musicianship -2} seemingly taped from the car park. {production -2}
    3 Sung mostly in Welsh. {lyrics 0} Nice harmonies, samey melodies. {vocals +2, melodies -1}
    1 Pressung knistert wie ein Lagerfeuer. {pressing -3} Und dafür 40 Euro! {other -2}
    5 Dead quiet, flat, gorgeous gatefold. {pressing +3} The remaster brings out details I never heard. {production +3}
    2 A pressing need for money is the only explanation for this record. {album_overall -2} Not one new idea. {innovation -2}
    4 track 3 has been stuck in my head for a week send help {melodies +3}
    3 Glossy production over greeting card sentiments {production +1, lyrics -2}
    1 unlistenable {album_overall -3}
    5 Nobody else is making anything like this, {innovation +3} and the sax solo on the closer is unreal. {musicianship +3}
    4 Disco muito bom, {album_overall +2} só faltou um encarte. {pressing -1}
    2 Mumbles his way through like he's just woken up. {vocals -2} Couple of ok hooks. {melodies +1}
    3 I'd like to hear them take a risk for once. {innovation -1} Nothing wrong with the singing. {vocals +1}
    4 A grower. {album_overall +2} Each verse is a little short story {lyrics +2}
    1 Nasty, sneering lyrics and not a tune in sight. {lyrics -3, melodies -2} Sold my tour ticket. {album_overall -2}
    5 Heavy rotation since it arrived tuesday, love it {album_overall +3} band is tight as anything {musicianship +2}
    3 Buenos músicos, {musicianship +2} pero la mezcla suena a lata. {production -2}
music_festival:
  concepts:
    enjoyment:
      about: The weekend as a whole, going again | How much people enjoyed the festival | Overall enjoyment
      words: festival | weekend | next year | loved
    lineup:
      about: Headliners, bands, DJs, programme | How good the acts are | The line-up
      words: lineup | headliner | bands | acts | set
    sound:
      about: Volume, mix, speakers, bleed between stages | How well you can hear the music | Sound quality
      words: sound | bass | mix | speakers | volume
    toilets:
      about: Loos, showers, handwashing | Whether the toilets are usable | Sanitation
      words: toilets | loos | showers | portaloo
    crowd_management:
      about: Entry queues, bottlenecks, overcrowding | How safely and smoothly crowds are moved | Crowd control
      words: queue | gates | crush | oversold | exit
    atmosphere:
      about: Vibe, mood, fellow festivalgoers | How it feels to be among the crowd | Atmosphere
      words: vibe | atmosphere | crowd | friendly | energy
    food_and_drink:
      about: Stalls, bars, water points | Whether eating and drinking on site is good and affordable | Catering
      words: food | beer | stalls | bar | water
    camping:
      about: Pitches, campsite, glamping | How good the campsite is | Camping
      words: campsite | tent | pitch | camping
  reviews: |
    5 came home with six new favourite bands {lineup +3} and about forty new mates {atmosphere +3}
    1 Five hours at the gate in full sun, people fainting. {crowd_management -3} Taps ran dry by Saturday. {food_and_drink -3}
    3 Great acts, muddy mix. {lineup +2, sound -2}
    4 Cleanest festival loos I've met {toilets +3} £8 a pint stings a little {food_and_drink -1}
    2 Our pitch was on a slope next to the generator {camping -2} and the headliner pulled out {lineup -2}
    5 BEST WEEKEND OF MY LIFE {enjoyment +3}
    1 Overflowing by Friday lunchtime, I will never unsee it. {toilets -3} Not going back. {enjoyment -2}
    4 You felt the bass in your ribs and still caught every word. {sound +3} Rained Sunday. {} Wristbanded and in within ten minutes {crowd_management +2}
    2 used to be chilled, now its lairy teenagers throwing cups {atmosphere -2}
    3 We had the pre-pitched tent option. {camping 0} Food was alright, {food_and_drink +1} bill a bit samey. {lineup -1}
    5 Sounds daft but I'd go just for the dumpling van {food_and_drink +3}
    1 My feet left the ground in the crush between stages. Someone will get killed. {crowd_management -3}
    4 First time with the kids and I was dreading it. {} Family field was flat with loads of room, {camping +2} showers hot, {toilets +2} everybody so sweet to them. {atmosphere +2} The dance tent did drown the acoustic stage now and then {sound -1} and the shuttle never came. {other -2} We'll do it again. {enjoyment +2}
    2 Paid to hear a band, heard the man next to me eating crisps. Turn it UP {sound -2}
    3 meh, had better {enjoyment -1}
    5 Not one weak set all weekend {lineup +3}
    4 lovely vibe, needs more toilets {atmosphere +2, toilets -1}
    2 Campsite was a swamp {camping -2} and the burger was raw in the middle {food_and_drink -2}
    3 Slow getting out {crowd_management -1} but the closing DJ made up for it. {lineup +2}
    5 Hammer Stimmung, fetter Sound! {atmosphere +3, sound +3}
    2 Belle prog {lineup +2} mais 2h de queue à l'entrée {crowd_management -2} et des toilettes immondes. {toilets -3}
    4 Cartelazo, {lineup +3} a la acampada le falta sombra {camping -1}
    1 Birra calda a 9 euro {food_and_drink -2} e audio che saltava di continuo. {sound -3} Mai più. {enjoyment -3}
    5 Περάσαμε φανταστικά, και του χρόνου! {enjoyment +3}
    3 Gezellig publiek, {atmosphere +2} wel echt te veel kaarten verkocht. {crowd_management -2}
    4 Звук отличный, {sound +3} а вот душ только холодный {toilets -1}
newspaper:
  concepts:
    reader_approval:
      about: The paper as a whole, loyalty, recommendation | How much readers value the newspaper | Overall approval
      words: paper | newspaper | read | recommend
    depth:
      about: Investigations, analysis, original reporting | How thorough the journalism is | Depth of reporting
      words: in-depth | investigation | analysis | clickbait | shallow
    accuracy:
      about: Facts, sources, errors and corrections | Whether what it prints is true | Accuracy
      words: accurate | facts | wrong | correction | sources
    impartiality:
      about: Bias, slant, balance of views | Whether coverage is fair to all sides | Balance
      words: biased | balanced | agenda | neutral | one-sided
    advertising:
      about: Adverts, pop-ups, sponsored pieces | How intrusive the ads are | Ads
      words: ads | adverts | pop-ups | sponsored | banner
    home_delivery:
      about: Paper round, missed and wet copies | Whether the print copy arrives on time | Delivery
      words: delivery | doorstep | late | missed | carrier
    subscription_terms:
      about: Price, renewals, cancelling | How fair the subscription is | Subscription
      words: subscription | price | cancel | renewal | paywall
    puzzles:
      about: Crosswords, sudoku, quizzes | How enjoyable the puzzles are | Puzzles
      words: crossword | sudoku | puzzles | quiz | cryptic
  reviews: |
    5 They spent a year on the water company story when nobody else would touch it. {depth +3} Worth every penny. {subscription_terms +2}
    1 One click to join, 50 minutes on the phone to leave. {subscription_terms -3}
    2 Reads like a party leaflet these days {impartiality -2} I only stay for the cryptic {puzzles +2}
    3 good analysis buried under pop ups {depth +2, advertising -2}
    4 On the mat by 6.30 whatever the weather. {home_delivery +3} Sudoku could be harder. {puzzles -1}
    1 Got my late brother's name, age and street wrong and never corrected it. {accuracy -3} Rag. {reader_approval -3}
    5 Annoys my left wing son and my right wing father equally, so must be doing it right {impartiality +3}
    2 in the hedge, in a puddle or not at all {home_delivery -2}
    4 When they slip up they say so on page two. {accuracy +2} Print is a bit small. {other -1}
    3 I take the weekend package. {subscription_terms 0} Passes a train journey. {reader_approval +1}
    2 Ten things a celebrity ate. Pulitzer stuff. {depth -2}
    5 Breakfast isn't breakfast without it {reader_approval +3}
    1 I PAY and still get videos for mattresses blaring over every paragraph {advertising -3}
    3 Reader for thirty years, as was my mother. {} Still reliable on facts {accuracy +2} and fairly even handed, {impartiality +1} but half is agency copy now, {depth -2} the new crossword setter is dreary {puzzles -2} and it's gone up twice this year. {subscription_terms -2} Sport is good. {other +2}
    4 Hardly any adverts, which is bliss {advertising +3}
    5 Well sourced and no agenda. {accuracy +2, impartiality +2} It delivers. {reader_approval +2}
    2 Figures in the headline didn't even match their own chart {accuracy -2}
    4 Missed two Saturdays {home_delivery -1} they gave me a month free without fuss {subscription_terms +2}
    3 would like to hear the other side occasionally {impartiality -1} quiz is fun {puzzles +2}
    4 Gründlich recherchiert, {depth +2} nur kommt sie oft erst mittags. {home_delivery -1}
    2 Plus de pub que d'articles, {advertising -2} et résiliation par recommandé uniquement. {subscription_terms -2}
    1 Pura propaganda y bulos. {impartiality -3, accuracy -3}
    5 Inchieste serie, {depth +3} il miglior quotidiano che abbiamo. {reader_approval +3}
    3 Leuke puzzels, {puzzles +2} abonnement is wel prijzig. {subscription_terms -1}
    2 Μονόπλευρη ενημέρωση, {impartiality -2} δεν την ξαναπαίρνω. {reader_approval -2}
    4 Факты проверяют, {accuracy +2} рекламы бы поменьше. {advertising -1}
novel:
  concepts:
    overall_enjoyment:
      about: Enjoyment, recommendation and verdict on the book | How much the reader liked the novel as a whole | Overall opinion
      words: book | novel | read | recommend
    plot:
      about: Storyline, twists and plot holes | Whether the story is clever and holds together | The story
      words: plot | story | twist | premise | predictable
    characters:
      about: Heroes, villains and their development | How real and engaging the people in it are | Characters
      words: character | heroine | protagonist | villain | cast
    prose:
      about: Writing style, language and dialogue | How well the sentences are written | The writing
      words: prose | writing | style | dialogue | metaphor
    pacing:
      about: Tempo, momentum and padding | Whether it drags or keeps moving | Pace
      words: pace | slow | drags | rushed | page-turner
    ending:
      about: Finale, resolution and loose ends | Whether the conclusion satisfies | The ending
      words: ending | finale | epilogue | cliffhanger | conclusion
    emotional_impact:
      about: Tears, heartbreak and lasting feelings | How deeply it moves the reader | Emotion
      words: moving | cried | touching | haunting | heart
    print_edition:
      about: Binding, paper, typeface and misprints | How well the copy itself is produced | The edition
      words: paper | font | binding | typos | cover
  reviews: |
    5 Picked it up at the station with no expectations. {} Sobbed so hard a stranger passed me a tissue. {emotional_impact +3} Read it. {overall_enjoyment +3}
    2 two hundred pages before anybody leaves the house {pacing -2}
    3 Gorgeous sentences, cardboard people. {prose +3, characters -2}
    1 It was all a DREAM?? I sat through 500 pages for that? {ending -3} Straight in the charity bag {overall_enjoyment -3}
    4 Clever plot and a detective I'd happily have a pint with. {plot +2, characters +2} The middle could lose a chapter or two. {pacing -1}
    3 passable holiday read {overall_enjoyment +1}
    2 Print is so tiny I needed my mother's magnifier, {print_edition -2} and I'd guessed the killer by chapter three anyway. {plot -2}
    5 Not one wasted word. {prose +3} The last page clicks shut like a jewellery box {ending +3}
    4 Die Figuren wachsen einem richtig ans Herz, {characters +2} nur der Schluss kam etwas plötzlich. {ending -1}
    1 If his eyes "darkened" one more time I was going to scream. {prose -3} She has the personality of a damp flannel. {characters -3}
    3 This was our club's March choice. {} It follows three sisters who inherit a plot of land. {plot 0} I liked the youngest, {characters +2} and the fishing village is vividly drawn, {other +2} but it takes an age to get going {pacing -2} and when the big tragedy came I felt nothing. {emotional_impact -2} Wraps up tidily enough. {ending +1} We ended up talking mostly about Sue's kitchen. {}
    5 meant to do one chapter, looked up and it was 3am {pacing +3}
    2 Se hace eterno {pacing -2} y los diálogos parecen de telenovela. {prose -2}
    4 Can't fault the storytelling. {plot +2} Steep for a paperback mind {other -1}
    1 Pages 97 to 128 are missing and the spine split on day one {print_edition -3}
    5 Weeks later I still get a lump in my throat thinking about it. {emotional_impact +3} Lovely cloth binding too. {print_edition +2}
    2 Why does nobody just phone the police? Holes you could drive a bus through. {plot -2} Quick to get through, I'll give it that. {pacing +1}
    3 Told in the first person, present tense. {prose 0} Neither loved nor hated it. {overall_enjoyment 0}
    4 English is not my first language but the style is clear and beautiful, {prose +2} I will read more from her {overall_enjoyment +2}
    1 DNF. dreadful {overall_enjoyment -3}
    5 Un roman bouleversant, porté par une plume magnifique. {emotional_impact +3, prose +3}
    3 Pros: original premise {plot +2} Cons: stops on a cliffhanger so you buy the next one {ending -2}
    2 Nowhere near as good as his debut. {overall_enjoyment -2} Five narrators and I couldn't tell them apart. {characters -2}
    4 My first copy had smudged pages, the replacement is fine. {print_edition +1} That twist halfway!! {plot +3}
    1 The history is laughably wrong, potatoes in ancient Rome {other -3} plus a typo on every page and a story that goes nowhere. {print_edition -2, plot -2}
    5 Finally a villain with actual reasons {characters +3}
    3 carino, {overall_enjoyment +1} ma il finale non mi ha convinto del tutto {ending -1}
    4 Slow in the best way, {pacing +2} quietly touching. {emotional_impact +2} I do wish we'd seen more of the father. {characters -1}
nursery:
  concepts:
    parent_satisfaction:
      about: The nursery or daycare as a whole | How pleased parents are with it overall | Overall verdict
      words: nursery | daycare | setting | recommend
    carers:
      about: Key workers, teachers and their warmth | How kindly the staff look after the children | The staff
      words: staff | key worker | caring | teacher | turnover
    learning_and_play:
      about: Activities, outings and early education | Whether children are stimulated and develop | Activities
      words: activities | learning | play | crafts | development
    child_safety:
      about: Supervision, security, accidents and allergies | Whether children are kept safe | Safety
      words: safe | supervised | accident | secure | ratio
    meals:
      about: Lunches, snacks and menus | How well the children are fed | Food
      words: food | meals | lunch | snack | healthy
    parent_updates:
      about: Handovers, photos and messages | How well parents are kept informed | Communication
      words: updates | handover | photos | communication | informed
    fees:
      about: Fees, deposits and extras | How affordable the childcare is | Cost
      words: fees | expensive | charge | deposit | affordable
    premises:
      about: Rooms, garden, equipment and hygiene | How clean and well equipped the place is | Facilities
      words: garden | rooms | clean | toys | building
    opening_hours:
      about: Opening times, closures and session choices | Whether the hours suit working parents | Hours
      words: hours | open | closed | sessions | flexible
  reviews: |
    5 She runs in to hug her key worker and forgets to say bye to me. {carers +3} Couldn't ask for a better place. {parent_satisfaction +3}
    1 Found my two year old alone in the car park. The gate was open. {child_safety -3} We pulled him out that day. {parent_satisfaction -3}
    4 Huge garden and proper home cooked lunches. {premises +2, meals +2} Costs more than our mortgage {fees -1}
    2 new faces every month, none of them know his name {carers -2}
    3 Sweet staff, tired building. {carers +2, premises -1}
    5 Die Erzieherinnen sind so liebevoll, {carers +3} und jede Woche geht es in den Wald. {learning_and_play +2}
    2 Closed for yet another training day {opening_hours -2} which we of course still pay for. {fees -2}
    4 Love the photos through the day. {parent_updates +2} If only they opened at 7.30. {opening_hours -1}
    1 Came home with a bite mark, nobody saw it and nobody told us. {child_safety -3, parent_updates -3}
    3 okay for the price {parent_satisfaction +1, fees +1}
    5 Our twins started at fourteen months. {} They go three days a week. {opening_hours 0} Their speech has come on enormously with all the songs and stories, {learning_and_play +3} they eat lentils there (!!) {meals +2} and no one gets past the door without the password. {child_safety +2} Drop off parking is chaos. {other -1} We'll be so sad to leave. {parent_satisfaction +3}
    2 Telly on every time I collected early. {learning_and_play -2} Tea is toast, again. {meals -2}
    4 Never a slip with her nut allergy. {child_safety +3} Handovers can be rushed. {parent_updates -1}
    1 Locaux sales et personnel qui crie sur les enfants. {premises -3, carers -3} À fuir. {parent_satisfaction -3}
    3 Plenty of crafts, {learning_and_play +2} could do with fewer sugary puddings. {meals -1}
    5 As a nurse on shifts, being able to swap days has saved me. {opening_hours +3}
    2 Up 15% and now there's a "consumables" charge too. {fees -2} The girls in the baby room are kind though {carers +2}
    4 My son did not speak English, teachers was very patient to him. {carers +2} Now he know all letters. {learning_and_play +2}
    1 Picked her up in the same soaking nappy I'd dropped her off in. {carers -3}
    3 All we ever hear is "he's been fine". {parent_updates -2} Rooms are clean enough. {premises +1}
    5 Instalaciones nuevas y luminosas, y la comida es casera. {premises +3, meals +2}
    2 Eighteen months on the waiting list {other -1} for broken toys and a strip of concrete. {premises -2}
    4 We weren't getting messages at first, {parent_updates -1} raised it and now there's a full diary daily. {parent_updates +2}
    5 brilliant, all three of mine went {parent_satisfaction +3}
    1 One teenager watching fourteen toddlers. {child_safety -3} Kept our deposit when we left. {fees -2}
    3 Prima opvang, {parent_satisfaction +1} jammer dat ze al om vijf uur sluiten. {opening_hours -1}
    4 Nappies and wipes included so it works out reasonable. {fees +2} No worries leaving him there. {child_safety +2}
    5 They hatched ducklings! He has talked of nothing else. {learning_and_play +3}
optician:
  concepts:
    experience:
      about: The visit, the practice, recommendation | How happy the customer is with the optician overall | Overall experience
      words: optician | practice | recommend | experience
    eye_test:
      about: Examination, scans, the optometrist's explanations | How thorough the sight test is | The eye exam
      words: test | exam | optometrist | thorough | scan
    lenses:
      about: Lenses, coatings, varifocals, sharpness | Whether you see well through the new lenses | Lens quality
      words: lenses | varifocals | blurry | coating | vision
    frame_range:
      about: Styles, sizes and selection of frames | How good the choice of frames is | Frame choice
      words: frames | range | styles | selection | choice
    sales_pressure:
      about: Upselling, add-ons, hard sell | Whether customers are pushed into buying more | Pushiness
      words: pushy | upsell | pressure | extras | commission
    cost:
      about: Prices, offers, the final bill | How much glasses and tests cost | Cost
      words: price | expensive | offer | value | cost
    turnaround:
      about: Days until collection, lab delays | How soon the glasses are ready | Wait for glasses
      words: ready | weeks | delay | collect | same day
  reviews: |
    5 She spotted a tear in my retina that two others had missed. {eye_test +3} Forever grateful to this practice. {experience +3}
    2 went in for the £49 pair and was nagged about thinning and blue light until I caved {sales_pressure -2} £310!! {cost -2}
    1 Third remake and the floor still swims. {lenses -3} Nine weeks without usable glasses. {turnaround -3}
    4 Loads of styles, fair prices {frame_range +2, cost +2}
    3 Test was ok. {eye_test +1} Everything on the wall is a black rectangle {frame_range -2}
    5 Sat on mine Friday morning, {} had new ones by lunch. {turnaround +3}
    4 Told me my old pair were still fine and not to buy anything. Refreshing! {sales_pressure +3} Waiting area is cramped. {other -1}
    1 Six minutes in the chair, he barely looked up. {eye_test -3} Go anywhere else. {experience -3}
    2 coating started peeling by month four {lenses -2} not what you expect at that money {cost -1}
    5 I can see individual leaves on trees lol {lenses +3}
    3 They quote ten working days. {turnaround 0} Wish they stocked more for small faces. {frame_range -1}
    4 Took my son, he's five and wouldn't sit still. {} The optometrist made a game of it and checked everything twice. {eye_test +3} He had about thirty pairs to pick from, {frame_range +2} nobody steered us to the dear ones. {sales_pressure +2} Arrived two days late {turnaround -1} but we'll be back. {experience +2}
    2 More like a car showroom, they follow you round with the insurance leaflet {sales_pressure -2}
    3 thorough exam eye watering bill {eye_test +2, cost -2}
    5 No complaints in 15 years {experience +2}
    1 A real test of my patience. {experience -2} "Next Tuesday" they said, five Tuesdays running. {turnaround -3}
    4 First varifocals and no headaches at all, {lenses +2} second pair was free as well {cost +2}
    2 Receptionist was snappy {other -2} and I read better with my old ones. {lenses -2}
    3 average high street optician {experience +1}
    5 Sehr gründlicher Sehtest, {eye_test +3} und aufgeschwatzt wird einem nichts. {sales_pressure +2}
    2 Trois semaines de retard pour des verres rayés. {turnaround -2, lenses -2}
    4 Monturas para todos los gustos, {frame_range +2} algo carillo eso si {cost -1}
    1 Pensano solo a venderti il trattamento più caro. {sales_pressure -3} Sconsigliato {experience -2}
    5 Έτοιμα σε μία μέρα και βλέπω τέλεια! {turnaround +3, lenses +3}
    3 Oogmeting ging wat gehaast, {eye_test -1} prijs was oké. {cost +1}
    4 Хороший салон, {experience +2} оправ только маловато {frame_range -1}
parcel_courier:
  concepts:
    service_overall:
      about: The courier company in general | How satisfied the sender or recipient is | Overall service
      words: courier | company | recommend | avoid
    timeliness:
      about: Transit time, delays and time slots | Whether parcels arrive when promised | Speed
      words: late | fast | on time | delay | next day
    parcel_condition:
      about: Damage, crushed boxes and handling | Whether goods arrive intact | Parcel care
      words: damaged | broken | crushed | intact | fragile
    drop_off:
      about: Safe places, missed attempts, wrong addresses and lost parcels | Whether the parcel ends up where it should | Where it was left
      words: safe place | doorstep | wrong address | lost | attempted
    driver:
      about: Drivers and their manners | How courteous and helpful the delivery person is | The driver
      words: driver | polite | rude | friendly | courier
    tracking:
      about: Tracking page, texts and live map | How accurate the status updates are | Tracking
      words: tracking | update | notification | map | status
    customer_care:
      about: Helpline, chatbot, complaints and claims | How well the company sorts out problems | Customer service
      words: customer service | chatbot | complaint | claim | phone
    shipping_rates:
      about: Postage, surcharges and handling fees | How much sending costs | Price
      words: price | rates | cheap | surcharge | fee
  reviews: |
    1 "Sorry we missed you". I was at the window watching the van not stop. {drop_off -3}
    5 Our regular lady always waits, she knows I'm slow on my sticks. {driver +3}
    2 next day delivery, day six {timeliness -2}
    4 Cheap and got there in one piece. {shipping_rates +2, parcel_condition +2} Tracking lagged a bit. {tracking -1}
    3 On time, box dented. {timeliness +2, parcel_condition -1}
    1 Lobbed a monitor over a six foot gate. Shattered. {parcel_condition -3, driver -3} Claim refused for poor packaging. {customer_care -3}
    5 Superschnell und der Fahrer immer freundlich. {timeliness +3, driver +2}
    2 Is there a human being employed there? Only ever get the bot. {customer_care -2}
    4 Watching the van on the map meant I could nip out. {tracking +2}
    3 it came {service_overall 0}
    3 I sell pottery and send about thirty boxes a week. {} Usually the 48 hour service. {timeliness 0} Rates are the best I've found {shipping_rates +2} and the collection guy is a gem. {driver +3} But two or three get smashed a month {parcel_condition -2} and claims drag on forever. {customer_care -2} Label printing is fiddly. {other -1} Torn, really. {service_overall 0}
    1 Left in the recycling bin. On bin day. Genius. {drop_off -3}
    5 Passport crossed the ocean in 36 hours, {timeliness +3} text at every step. {tracking +2} Lifesavers. {service_overall +3}
    2 Aparece "en reparto" desde el lunes y nadie coge el teléfono. {tracking -2, timeliness -2, customer_care -2}
    4 Went to the wrong flat at first, {drop_off -1} rang up and they had it back to me by teatime. {customer_care +2}
    1 my heart sinks when a shop uses this lot {service_overall -3}
    5 Tucked behind the planter out of the rain just as I asked {drop_off +3}
    2 Quoted 8, billed 23 after they "remeasured". {shipping_rates -2}
    3 Driver was okay. {driver +1} A narrower slot than 8 to 8 would be nice. {tracking -1}
    4 Twelve wine glasses and not a chip. {parcel_condition +3} Day later than estimated. {timeliness -1}
    1 Livreur agressif, colis éventré. {driver -3, parcel_condition -3}
    5 No problems in five years, the only firm I'll send with. {service_overall +3}
    2 Proof of delivery is a photo of a door that isn't mine. {drop_off -3} Chat agent tried, at least. {customer_care +1}
    4 Delivery man carry heavy box until fourth floor with smile. {driver +3} Price little high. {shipping_rates -1}
    3 Parcel was prompt, {timeliness +2} shoes don't fit. {other -2}
    2 Took a day off work, waited in, nothing. {timeliness -3} Status still says label created. {tracking -2}
    5 Netjes binnen het tijdvak en keurig bij de buren afgegeven. {timeliness +2, drop_off +2}
    4 does the job, good rates {service_overall +1, shipping_rates +2}
password_manager:
  concepts:
    product_rating:
      about: The app as a whole, recommending, switching | How satisfied users are with the password manager | Overall rating
      words: app | password manager | recommend | switching
    autofill:
      about: Filling and saving logins in browsers and apps | Whether logins are filled in correctly | Autofill
      words: autofill | fills | extension | login form | prompt
    sync:
      about: Vault updates across phone, laptop and tablet | Whether all devices stay in step | Syncing
      words: sync | devices | duplicate | up to date
    trust:
      about: Encryption, breaches, audits, openness | How safe users believe their secrets are | Security and trust
      words: secure | breach | encryption | audit | trust
    ease_of_use:
      about: Menus, setup, learning curve | How simple it is to find your way around | Usability
      words: easy | intuitive | confusing | interface | clunky
    sharing:
      about: Family vaults, team folders, permissions | How well passwords can be shared with others | Sharing
      words: share | family | team | invite | permissions
    account_recovery:
      about: Lockouts, recovery codes, forgotten master password | Whether you can get back in when locked out | Recovery
      words: recovery | locked out | reset | emergency kit
    pricing:
      about: Subscription, free tier, price rises | Whether it is worth paying for | Pricing
      words: price | free | premium | subscription | paywall
  reviews: |
    5 My 78 year old mother set it up alone. {ease_of_use +3} And the free tier is all she needs {pricing +2}
    1 Took them four months to admit the breach. {trust -3} Gone, and taking my company with me. {product_rating -3}
    3 puts my email in the postcode box half the time {autofill -2} otherwise ok {product_rating +1}
    4 Save on the laptop, it's on the phone a second later. {sync +3} Settings are a bit of a maze. {ease_of_use -1}
    1 New phone, recovery code "invalid", 300 logins gone for good. {account_recovery -3}
    5 No more texting the wifi password to my wife, we have one vault for house stuff {sharing +2}
    2 Price doubled {pricing -2} for a redesign where everything takes three more clicks {ease_of_use -2}
    4 Open source, audited, a little clunky. {trust +2, ease_of_use -1}
    2 tablet still shows passwords i changed in may {sync -2}
    5 Just wanted to share my experience. {} Forgot the master password after surgery and the emergency contact feature had me back in next day. {account_recovery +3}
    3 I use the browser extension only. {autofill 0} Wish I could give someone read only access {sharing -1}
    5 couldn't live without it {product_rating +3}
    4 Even my bank's weird three step login gets filled. {autofill +3} Slightly dear. {pricing -1}
    2 Rolled it out to twelve staff in spring. {} Import went smoothly {other +2} and I don't doubt the encryption, {trust +1} but invites never arrive, {sharing -2} edits overwrite each other between machines, {sync -2} and when someone gets locked out the admin can't reset them. {account_recovery -2} Looking at alternatives. {product_rating -2}
    1 Held my own passwords hostage behind a paywall overnight {pricing -3}
    3 No dark mode?? {other -1} simple enough to use {ease_of_use +1}
    4 Never had a hiccup with sync or autofill {sync +2, autofill +2}
    2 Offers to save everything except the password it just generated. Brilliant. {autofill -2}
    5 They can't read my vault even if they wanted to and that lets me sleep. {trust +3}
    4 Übersichtlich und günstig, {ease_of_use +2, pricing +2} Ausfüllen hakt manchmal am Handy. {autofill -1}
    1 Deuxième fuite de données en un an, plus aucune confiance. {trust -3}
    5 Compartir claves con la familia es comodisimo. {sharing +3} La recomiendo. {product_rating +2}
    3 Sincronizza bene, {sync +2} recuperare l'account è stato un calvario. {account_recovery -2}
    2 Интерфейс запутанный, ничего не найти {ease_of_use -2}
    3 Doet wat het moet doen, {product_rating +1} premium mag goedkoper. {pricing -1}
    1 Κλειδώθηκα έξω και η επαναφορά δεν δουλεύει με τίποτα. {account_recovery -3}
perfume:
  concepts:
    overall_liking:
      about: Verdict, repurchase and recommendation | How much the buyer likes the perfume overall | Overall
      words: perfume | purchase | repurchase | recommend
    scent:
      about: Notes, opening and drydown | How nice it smells | The smell
      words: scent | smell | notes | floral | drydown
    longevity:
      about: Staying power and hours of wear | How long it lasts on skin | Longevity
      words: lasts | fades | hours | longevity | gone
    projection:
      about: Sillage, trail and intensity | Whether it is too strong or too faint | Strength
      words: sillage | projection | overpowering | faint | strong
    bottle:
      about: Flacon, cap and sprayer | How well the bottle looks and works | The bottle
      words: bottle | cap | atomiser | nozzle | leaks
    uniqueness:
      about: Distinctiveness and character | Whether it stands out from other perfumes | Originality
      words: unique | generic | unusual | clone | distinctive
    skin_tolerance:
      about: Rashes, headaches and allergies | Whether it can be worn without a reaction | Irritation
      words: rash | itchy | headache | sensitive | allergic
    price_point:
      about: Cost per bottle and offers | Whether it is worth the price | Price
      words: price | expensive | cheap | worth
  reviews: |
    5 Warm figs and cedar, I keep sniffing my own wrist. {scent +3} Still on my scarf three days later. {longevity +3}
    2 Gone before I reach the bus stop. {longevity -2} For ninety pounds. {price_point -2}
    1 red welts all down my neck {skin_tolerance -3}
    3 Pleasant, {scent +1} but so is every other blue aftershave and I can't tell them apart. {uniqueness -2}
    4 Gorgeous smell in a tacky bottle. {scent +3, bottle -1}
    5 Un parfum qui ne ressemble à aucun autre, {uniqueness +3} et il tient toute la journée. {longevity +2}
    2 One spray and my colleagues opened the windows. {projection -2}
    3 Got it for my wife, it took a long time to choose. {} She says it's nice. {overall_liking +1}
    1 Toilet cleaner with a hint of cat. {scent -3} Binned it. {overall_liking -3}
    4 Doesn't set off my migraines, which is rare. {skin_tolerance +2} Wish it carried a bit further. {projection -1}
    4 Blind buy after a glass of wine. {} The first five minutes are a bit screechy, {scent -1} then it melts into the loveliest vanilla. {scent +3} Leaves a trail without choking anyone. {projection +2} I get six hours, which is ok. {longevity +1} The magnetic cap is very satisfying. {bottle +2} Not cheap, {price_point -1} but they threw in samples. {other +1}
    5 my signature for 20 yrs, never discontinue it {overall_liking +3}
    2 Nozzle dribbles and a third leaked in my handbag. {bottle -3} Smells alright. {scent +1}
    3 Riecht gut, {scent +2} ist aber nach zwei Stunden weg. {longevity -2}
    1 Batch code scratched off, pretty sure it's fake. {other -3}
    5 Fifteen quid and it outlasts my designer ones {price_point +3, longevity +3}
    3 The notes are rose and pepper. {scent 0} Comes in a 50ml bottle. {bottle 0} Undecided. {overall_liking 0}
    2 You'd need your nose pressed to my skin to find it, {projection -2} and it's just a copy of their last one. {uniqueness -2}
    4 Odd in a good way, like a library after rain. {uniqueness +2, scent +2}
    1 Choking cloud, sneezed all evening. {projection -3, skin_tolerance -2} Lovely, thanks. {overall_liking -2}
    5 Cheiro maravilhoso e o frasco é lindo {scent +3, bottle +3}
    2 Since the reformulation it's all syrup. {scent -2} Won't repurchase. {overall_liking -2}
    4 No stinging even after shaving, {skin_tolerance +2} fair price. {price_point +1}
    3 Looks pretty on the dresser. {bottle +2} A bit safe and generic. {uniqueness -1}
    5 A lady noticed it from across the shop and came to ask what it was! {projection +3, scent +2}
    1 carísimo y no dura nada {price_point -3, longevity -3}
    4 good for everyday {overall_liking +2} needs a top up after lunch {longevity -1}
    3 Made a lasting impression on my dog, who left the room. {} I find it a little powdery. {scent -1}
pharmacy:
  concepts:
    customer_satisfaction:
      about: The pharmacy in general, loyalty, switching | How content the customer is with this chemist | Overall view
      words: pharmacy | chemist | recommend | switching
    dispensing_accuracy:
      about: Wrong drugs, doses, labels or quantities | Whether prescriptions are filled correctly | Getting it right
      words: wrong | dose | label | mistake | correct
    stock:
      about: Availability of medicines, shortages, items owed | Whether they have what you need | In stock
      words: stock | shortage | available | order in | owing
    speed:
      about: Queues and time taken to prepare prescriptions | How quickly you are served | Wait at the counter
      words: queue | wait | quick | slow | ready
    pharmacist_advice:
      about: Guidance on medicines, side effects and minor ailments | How knowledgeable and useful the pharmacist's advice is | Advice
      words: advice | pharmacist | explained | side effects | knowledgeable
    courtesy:
      about: Friendliness, manners and tact at the counter | How politely customers are treated | Staff attitude
      words: friendly | rude | polite | staff | discreet
    home_delivery:
      about: Medicine deliveries, drivers and drop-off times | Whether medicines reach the home as promised | Delivery service
      words: delivery | driver | delivered | doorstep
    opening_hours:
      about: Late opening, weekends and lunchtime closures | Whether it is open when people need it | Hours
      words: open | closed | hours | Sunday | late
  reviews: |
    1 Gave my mother 100mg instead of 10. {dispensing_accuracy -3} Thank god she reads the box. {} We have moved chemist. {customer_satisfaction -3}
    5 The pharmacist noticed my new tablets clash with my blood thinner and told me exactly what to ask the GP {pharmacist_advice +3}
    3 nice girls, slow as treacle {courtesy +2, speed -2}
    2 Third month in a row they "owe" me half my prescription {stock -2}
    4 Open till 11 which saved us with a feverish toddler. {opening_hours +3} Syrup was dearer than the supermarket {other -1}
    5 Toujours de bon conseil et très souriantes. {pharmacist_advice +2, courtesy +2} Ma pharmacie préférée {customer_satisfaction +3}
    1 Housebound and my insulin was left on the wall in the sun. {home_delivery -3} When I rang they hung up on me {courtesy -3}
    4 text comes, I walk in, bag's ready. two minutes tops {speed +2}
    2 Shuts 1 to 2, the only hour working people can come. Genius. {opening_hours -2}
    3 It's next to the surgery so I use it. {} Nothing special {customer_satisfaction 0}
    5 Tried six places for my sons ADHD meds and these guys had it on the shelf {stock +3} and were lovely about it {courtesy +2}
    2 How does it take 45 minutes to put a sticker on a box {speed -2}
    4 Never a mistake in five years of nine different pills. {dispensing_accuracy +3} Saturday afternoons would be handy. {opening_hours -1}
    1 Assistant shouted "MORNING AFTER PILL?" across the shop and smirked. {courtesy -3} Mortified, won't set foot in there again {customer_satisfaction -3}
    3 Nicht vorrätig, {stock -1} wurde aber abends noch nach Hause gebracht. {home_delivery +2}
    5 Their driver comes every Thursday like clockwork and waits till Dad gets to the door {home_delivery +3}
    2 Went in after my operation. {} Eight people ahead and one till. {speed -2} They only had one of the three items {stock -2} and that one had another man's name on it. {dispensing_accuracy -3} Asked if I could take it with ibuprofen and got "read the leaflet". {pharmacist_advice -2} The young lad did apologise and fetch me a chair. {courtesy +1} Used to be so much better here. {customer_satisfaction -2}
    4 good little chemist {customer_satisfaction +2}
    3 Was four tablets short, {dispensing_accuracy -1} topped up without any argument {courtesy +1}
    5 He look at my rash, suggest a cream, gone in two days. Better than doctor! {pharmacist_advice +3}
    1 Website says 24 hours. Drove 20 miles at midnight, shutters down {opening_hours -3}
    4 Well stocked and hardly ever a line {stock +2, speed +2} aisles are tight with a pram {other -1}
    2 nunca tienen nada y encima te atienden de mala gana {stock -2, courtesy -2}
    3 They deliver on Tuesdays and Fridays. {home_delivery 0} A time slot would help, I wait in all day. {home_delivery -1} Contents always correct. {dispensing_accuracy +2}
    5 Flu jab didn't hurt a bit {other +2} and they all know me by name. {courtesy +2} Five stars {customer_satisfaction +3}
    1 useless. take your scripts anywhere else {customer_satisfaction -3}
    4 Szybko i miło, {speed +2, courtesy +2} szkoda że w niedziele zamknięte {opening_hours -1}
    2 Nobody warned me it would make me drowsy and I drive for a living. {pharmacist_advice -2} Quick enough service. {speed +1}
photo_printing:
  concepts:
    order_satisfaction:
      about: The order overall, reordering, recommendation | How pleased customers are with the service | Overall result
      words: service | order | recommend | pleased
    colour:
      about: Tones, brightness, skin colour | Whether colours match the original | Colour accuracy
      words: colours | dark | vivid | washed out | tint
    sharpness:
      about: Detail, blur, grain, resolution | How crisp the prints are | Sharpness
      words: sharp | blurry | crisp | pixelated | detail
    materials:
      about: Paper, binding, canvas and covers | How well made the physical product is | Paper and binding
      words: paper | binding | canvas | thick | cover
    editor:
      about: Uploading, layout tool, cropping, templates | How easy it is to design an order | The design software
      words: editor | upload | software | template | crop
    delivery_time:
      about: Production time, dispatch, arrival date | How soon the prints arrive | Delivery speed
      words: arrived | late | fast | dispatch | days
    packaging:
      about: Envelopes, tubes, protective wrapping | Whether prints are protected in the post | Packaging
      words: packaging | envelope | tube | bent | wrapped
    cost:
      about: Price per print, postage, vouchers | How much it costs in the end | Cost
      words: price | postage | voucher | cheap | expensive
  reviews: |
    5 Made a book for gran's 90th. {} You can count the eyelashes {sharpness +3} and the pages are thick as card. {materials +3}
    1 Whole wedding party is orange. {colour -3} Straight in the bin. {order_satisfaction -3}
    2 four hours of layout and it logged me out without saving {editor -3}
    4 Ordered Sunday here Tuesday, {delivery_time +3} a shade darker than on screen {colour -1}
    3 Cheap prints, flimsy paper. {cost +2, materials -2}
    1 Poster came FOLDED in a plain envelope {packaging -3}
    5 Drag, drop, done, even on my phone. {editor +3} Will order again {order_satisfaction +2}
    2 50 free prints! Postage £9.99. Right. {cost -2}
    4 Corner guards and a stiff box, no way it could get hurt. {packaging +2} Sunset looks just as I remember it {colour +2}
    1 Christmas calendars turned up on January 9th {delivery_time -3}
    3 I chose matte. {materials 0} Theyre ok, {order_satisfaction +1} slightly soft {sharpness -1}
    5 chuffed to bits {order_satisfaction +3}
    2 24 megapixel files and they look like a webcam took them {sharpness -2}
    3 Third album from them, we do one each summer. {} More templates would be welcome {editor -1} but the blues and greens are rich {colour +2} and with a voucher it's fair. {cost +1} Took over two weeks {delivery_time -1} and the spine cracked on first opening. {materials -2} Helpdesk was polite. {other +1}
    4 Crisp, vivid, not cheap. {sharpness +2, colour +2, cost -1}
    2 Auto crop beheaded my husband in eleven photos, no warning {editor -2}
    5 Canvas is drum tight on a proper wooden frame {materials +3} and beat the estimate by three days. {delivery_time +2}
    4 Sharp-eyed lady emailed to point out my typo, {other +2} could use less plastic wrap though {packaging -1}
    3 nothing wrong with the price {cost +1} tube was a bit crushed {packaging -1}
    5 Gestochen scharf, Farben absolut natürlich. {sharpness +3, colour +3}
    2 Les pages se décollent déjà, {materials -2} vu le prix c'est abusé. {cost -2}
    4 Llegó rapido y bien protegido, {delivery_time +2, packaging +2} el editor va algo lento. {editor -1}
    1 Foto sgranate e scurissime. {sharpness -3, colour -3} Delusione totale. {order_satisfaction -3}
    3 Цвета нормальные, {colour +1} но ждала почти месяц. {delivery_time -2}
    5 Super blij mee, {order_satisfaction +3} en spotgoedkoop {cost +3}
    4 Πολύ καλό χαρτί, εύκολο ανέβασμα. {materials +2, editor +2}
podcast:
  concepts:
    listener_rating:
      about: The show as a whole | Whether listeners like it and stay subscribed | Overall enjoyment
      words: podcast | show | listen | unsubscribed
    hosts:
      about: Presenters' personality, chemistry and interviewing | How likeable and skilled the hosts are | The hosts
      words: host | presenter | chemistry | interrupts | banter
    guests:
      about: Interviewees and invited experts | How interesting the guests are | Guests
      words: guest | expert | interviewee | line-up
    research:
      about: Accuracy, depth and sources | Whether the facts are well researched | Substance
      words: research | facts | accurate | sources | depth
    audio:
      about: Microphones, levels and mixing | How good the recording sounds | Sound quality
      words: audio | sound | mic | volume | echo
    pacing:
      about: Episode length, tangents and tight editing | Whether episodes get to the point | Pace and length
      words: long | rambling | concise | tangent | length
    advertising:
      about: Ad breaks and sponsor reads | How intrusive the adverts are | Ads
      words: ads | sponsor | commercials | advert
    release_schedule:
      about: Frequency and regularity of episodes | Whether new episodes come out reliably | Upload schedule
      words: weekly | schedule | new episodes | hiatus
  reviews: |
    5 Like hanging out with my two funniest friends {hosts +3}
    2 A mattress commercial with occasional history in it. {advertising -3}
    3 great guests, if only he'd let them finish a sentence {guests +2, hosts -2}
    1 I work in this field {} and counted eleven errors in one episode. {research -3} Unsubscribed. {listener_rating -3}
    4 Meticulously sourced and never a wasted minute. {research +3, pacing +2} Please post more often! {release_schedule -1}
    2 Einer flüstert, der andere übersteuert, im Auto nicht anhörbar. {audio -3}
    5 binged the lot in a week, obsessed {listener_rating +3}
    3 Skip to minute 25, that's when they stop discussing their weekends. {pacing -2} After that it's pretty informative {research +1}
    4 Episodes drop on Thursdays. {release_schedule 0} Crisp sound, just one short ad. {audio +2, advertising +1}
    1 Smug, sneering, and laughing about the victims. {hosts -3}
    5 Des invités passionnants et une animatrice qui sait écouter {guests +3, hosts +2}
    2 Part two was promised in April. Hello?? {release_schedule -2}
    3 Been here since the start, {} mostly on dog walks. {} Still fond of both presenters, {hosts +2} and the new studio fixed the echo, {audio +2} but now every guest is flogging a book {guests -2} and it runs three hours. {pacing -2} Miss the old theme tune too. {other -1}
    4 Sound advice backed by actual studies {research +2}
    1 Mas anuncios que contenido, {advertising -3} lo dejo. {listener_rating -2}
    5 Haven't missed a Monday in six years, what pros. {release_schedule +3} The lighthouse keeper they had on was a gem {guests +3}
    2 they just read the encyclopedia page aloud, while chewing into the mic {research -2, audio -2}
    3 decent background listening {listener_rating +1}
    4 Twenty minutes, just right for my commute. {pacing +2} Music's a tad loud {audio -1}
    4 Ben documentato, {research +2} a volte un po' prolisso. {pacing -1}
    1 Used to be good. Now unlistenable drivel {listener_rating -3}
    5 Only show where I don't skip the sponsor bits {advertising +2} because she's that charming {hosts +3}
    2 Same three buddies invited on rotation. {guests -2} Back catalogue's paywalled now too. {other -2}
    5 Лучший подкаст, {listener_rating +3} и звук отличный {audio +2}
    3 Leuke presentatoren, beetje veel reclame {hosts +2, advertising -1}
    4 Good stuff, keep it up {listener_rating +2}
power_tool:
  concepts:
    tool_overall:
      about: Verdict and recommendation | How satisfied the user is with the tool | Overall rating
      words: tool | drill | saw | recommend
    power:
      about: Torque, speed and cutting force | Whether it is strong enough for the job | Power
      words: power | torque | stalls | weak | grunt
    battery:
      about: Run time and charging | How long it works on a charge | Battery
      words: battery | charge | charger | runtime | flat
    precision:
      about: Accuracy, wobble and clean cuts | How accurately it cuts or drills | Accuracy
      words: accurate | wobble | square | precise | drift
    ergonomics:
      about: Grip, balance, weight and vibration | How it feels to hold and use | Handling
      words: grip | balance | heavy | vibration | hand
    reliability:
      about: Breakdowns and lifespan | Whether it keeps working | Reliability
      words: reliable | died | broke | burnt out | lasted
    noise:
      about: Loudness and whine | How loud it is | Noise
      words: loud | quiet | noise | whine
    accessories:
      about: Case, bits, blades and attachments | Whether the included extras are any good | What's in the box
      words: case | bits | blade | accessories | attachments
    bang_for_buck:
      about: Price and value | Whether it is worth the money | Value for money
      words: price | value | bargain | expensive
  reviews: |
    5 Goes through concrete lintels like cheese. {power +3} For sixty quid! {bang_for_buck +3}
    1 Smoke poured out on the second shelf and that was that. {reliability -3}
    3 plenty of torque, rubbish battery {power +2, battery -2}
    4 Sits nicely in the hand even overhead. {ergonomics +2} A case would have been nice. {accessories -1}
    2 Chuck wobbles so every hole comes out oval. {precision -2}
    5 Ordentlich Kraft, Akku hält ewig. {power +2, battery +3}
    3 My wife put me in charge of the decking. {} Fine for odd jobs. {tool_overall +1}
    2 Screams like a banshee, neighbour came round. {noise -2} Cuts straight, to be fair. {precision +2}
    5 Six years on site, dropped off scaffolds, won't die. {reliability +3}
    1 Stalls in pine. PINE. {power -3} It's a toy. {tool_overall -3}
    4 Joiner, thirty years in the trade. {} Dead square out of the box. {precision +3} Slows a touch in thick oak. {power -1} One pack does me a morning, which is fair. {battery +1} Quieter than my corded one {noise +2} and well balanced. {ergonomics +2} Throw the supplied blade away. {accessories -2} Dust goes everywhere but the bag. {other -2} Good saw all told. {tool_overall +2}
    5 absolute weapon, get one {tool_overall +3}
    2 Fingers still tingling an hour after I put it down {ergonomics -2}
    3 Buen precio, {bang_for_buck +2} pero las brocas que trae son de mantequilla. {accessories -2}
    1 Five hours charging for eight minutes work, what a time to be alive {battery -3}
    4 Proper solid case with a place for every bit. {accessories +2} On the loud side. {noise -1}
    3 It's the 18 volt one with two batteries. {battery 0} Accurate enough for a shed. {precision +1}
    2 You're paying for the name, {bang_for_buck -2} my old cheapo had more guts. {power -2}
    4 Trigger failed after a year, {reliability -2} replaced in three days with no argument. {other +3} Still rate it. {tool_overall +2}
    1 Fence drifts mid cut, wrecked a whole worktop. {precision -3} Then the gearbox stripped. {reliability -3}
    5 Légère et silencieuse, {ergonomics +2, noise +2} j'en suis ravie. {tool_overall +3}
    2 Nose heavy and too fat for small hands. {ergonomics -2} Had a power cut so couldn't even finish. {}
    4 Hasn't skipped a beat through a whole renovation, and didn't cost much. {reliability +2, bang_for_buck +2}
    3 Not the strongest, {power -1} not bad for the price. {bang_for_buck +1}
    1 junk {tool_overall -3}
    5 Built an entire fence on one charge. {battery +3} Can use it while the baby naps, it's that quiet. {noise +3}
    2 Tung och bullrig. {ergonomics -2, noise -2}
    4 Lovely clean cuts with no tear out, {precision +2} generous set of blades too. {accessories +2} Bit dear. {bang_for_buck -1}
printer:
  concepts:
    overall:
      about: The printer as a whole | How pleased the buyer is in general | Overall rating
      words: printer | machine | recommend | purchase
    print_quality:
      about: Sharpness, colours and streaks | How good the pages and photos look | Output quality
      words: sharp | streaks | colours | photos | blurry
    print_speed:
      about: Pages per minute and warm-up | How fast it prints | Speed
      words: fast | slow | speed | warm up
    running_costs:
      about: Ink, toner and subscriptions | How much it costs to keep printing | Ink costs
      words: ink | toner | cartridge | refill | subscription
    setup:
      about: Installation, drivers and first use | How easy it is to get started | Setup
      words: setup | install | driver | instructions
    wireless:
      about: Wifi connection and printing from phones | Whether it stays on the network | Connectivity
      words: wifi | offline | network | wireless
    paper_handling:
      about: Jams, trays and duplex | Whether paper feeds through properly | Paper feed
      words: jam | tray | feed | duplex
    scanner:
      about: Scans and copies | How well scanning works | Scanning
      words: scan | scanner | copy | flatbed
  reviews: |
    1 Won't print a black letter because it's out of cyan, and the cartridges cost more than the machine. {running_costs -3} Scam. {overall -3}
    5 Box to first page in five minutes. {setup +3} Crisp text, very quick {print_quality +2, print_speed +2}
    2 "Offline". It is sitting next to the router. {wireless -2}
    4 A year on the bottles it came with! {running_costs +3} Photos a little washed out. {print_quality -1}
    3 good scans slow prints {scanner +2, print_speed -2}
    1 Ständig Papierstau, zieht fünf Blätter auf einmal. {paper_handling -3} Finger weg! {overall -3}
    4 Bought for the kids' homework. {} Everyone's phone finds it straight away. {wireless +2}
    2 Three hours, two drivers and a compulsory account before it would do anything {setup -3}
    5 It just works, which for a printer is a miracle {overall +3}
    3 Belle qualité d'impression mais l'encre part vite {print_quality +2, running_costs -2}
    2 Stripes across every page, {print_quality -2} copies come out wonky. {scanner -2}
    4 Not one jam in 4000 sheets. {paper_handling +3} Takes up half the desk mind {other -1}
    3 I run a small office from home. {} Installing was painless, {setup +2} it takes four cartridges, {running_costs 0} invoices look respectable. {print_quality +1} It has a long think before page one {print_speed -1} and the tray only holds 50. {paper_handling -1} Average overall. {overall 0}
    5 Fácil de instalar y el wifi va perfecto. {setup +2, wireless +3}
    1 I could copy it out by hand faster {print_speed -3}
    5 Digitised forty years of family albums and the detail is superb. {scanner +3}
    2 Update blocked my cheap refills. Thanks a lot. {running_costs -3} Prints nicely when allowed {print_quality +1}
    4 Печатает быстро, заправка копеечная. {print_speed +2, running_costs +2}
    3 meh, its ok {overall +1}
    1 Chews up every envelope {paper_handling -3} and forgets the network each night. {wireless -2} Off to the tip. {overall -3}
    4 Got me out of a jam with same day delivery. {other +2} Double sided works smoothly {paper_handling +2}
    2 Lo scanner si blocca sempre, istruzioni incomprensibili {scanner -2, setup -2}
    5 My prints look like they came from a lab {print_quality +3}
    3 Scannen gaat prima, {scanner +1} wifi valt soms weg. {wireless -1}
    1 I have never hated an object more {overall -3}
    4 Solid buy, {overall +2} only wish toner was cheaper. {running_costs -1}
public_library:
  concepts:
    visitor_verdict:
      about: General opinion of the library | How much visitors like the place overall | Overall verdict
      words: library | place | branch | recommend
    collection:
      about: Books, magazines, films and e-books on offer | Whether you can find something you want to read | Range of stock
      words: books | selection | titles | collection | shelves
    librarians:
      about: Helpfulness and manners of desk staff | How the librarians treat visitors | Staff
      words: librarian | staff | helpful | desk | rude
    quietness:
      about: Noise, chatter and peace | Whether it is quiet enough to concentrate | Noise level
      words: quiet | noisy | loud | peaceful
    study_space:
      about: Desks, seats, lamps and sockets | How easy it is to get a comfortable place to work | Seating
      words: seats | desks | chairs | study room | sockets
    opening_hours:
      about: Opening times, weekends and closures | Whether it is open when people need it | Hours
      words: hours | open | closed | weekend
    borrowing:
      about: Loans, reservations, returns and fines | How smoothly taking out and returning items works | Lending
      words: loan | renew | fine | reservation | return
    computers:
      about: Public PCs, wifi and printers | Whether the IT for visitors works | Computers and wifi
      words: wifi | computer | printer | internet
  reviews: |
    5 Best thing my taxes pay for. {visitor_verdict +3}
    2 Shuts at 4 and all weekend, so basically for retired people only {opening_hours -2}
    4 Huge crime section and kind staff. {collection +2, librarians +2} Could use more plug sockets. {study_space -1}
    1 Fined for a book that I then found ON THEIR OWN SHELF. {borrowing -3} The woman all but called me a liar. {librarians -3}
    3 wifi fine, chairs awful {computers +1, study_space -2}
    5 Wrote my whole thesis on the third floor. {} You could hear a pin drop {quietness +3} and they stay open till midnight in exam season. {opening_hours +3}
    2 Ab neun Uhr kein einziger Platz mehr frei {study_space -2} und überall wird telefoniert. {quietness -2}
    4 Reserved online Monday, picked it up Tuesday. {borrowing +2} Will return! {visitor_verdict +2}
    3 Gorgeous old building, {other +2} shame the newest travel guide is from 2009. {collection -2}
    1 Is this a library or a youth club?? Screaming and videos on full blast {quietness -3} while the staff look the other way {librarians -2}
    5 Un choix de BD incroyable et des bibliothécaires de bon conseil {collection +3, librarians +2}
    3 its alright for a small branch {visitor_verdict +1}
    2 Came to print a boarding pass. {} Two PCs dead, the third took a quarter of an hour to log in. {computers -2}
    5 A young man spent 40 minutes helping my dad with his pension form. Bless him {librarians +3}
    4 Ήσυχος χώρος με άνετα γραφεία. {quietness +2, study_space +2} Μακάρι να άνοιγε και Σάββατο. {opening_hours -1}
    3 We go most Fridays after school. {} Plenty of picture books, {collection +2} rhyme time is good fun, {other +2} but the self checkout never reads my card {borrowing -2} and the toilets are grim. {other -2} Not exactly peaceful either. {quietness -1} Still glad we have it. {visitor_verdict +1}
    1 Three visits during advertised hours, three locked doors. {opening_hours -3} Hopeless. {visitor_verdict -3}
    4 Loans are three weeks. {borrowing 0} Never had trouble finding a table {study_space +2}
    2 El wifi se cae cada dos por tres y casi no hay novedades {computers -2, collection -2}
    5 no more late fees, hooray {borrowing +3} and the internet's faster than mine at home {computers +2}
    2 They have volumes 2 and 5 of every series. Never 1. {collection -2}
    1 Personale sgarbatissimo, {librarians -3} non ci metto più piede. {visitor_verdict -3}
    4 Calm spot to read the paper, comfy armchairs {quietness +2, study_space +2}
    3 Prima collectie, {collection +1} verlengen is wel een gedoe. {borrowing -1}
    1 Since the refit half the shelves are gone and there's nowhere to sit. {collection -2, study_space -2} They ruined it {visitor_verdict -3}
    4 Sunday opening is a real plus {opening_hours +2}
pushchair:
  concepts:
    parent_verdict:
      about: Verdict, regret and recommendation | How happy parents are with the pushchair | Overall
      words: pushchair | pram | buggy | stroller | recommend
    folding:
      about: Fold mechanism and folded size | How easily it collapses and stows | The fold
      words: fold | collapse | boot | compact | unfold
    manoeuvrability:
      about: Steering, kerbs and rough ground | How easy it is to push | Steering
      words: steer | push | kerb | turn | glides
    child_comfort:
      about: Seat, padding and recline | How comfortable the child is | Seat comfort
      words: seat | recline | padded | naps | comfy
    safety:
      about: Harness, brake and tipping | Whether the child is secure | Safety
      words: safe | harness | brake | tips | secure
    basket:
      about: Shopping basket and pockets | How much you can carry in it | Storage
      words: basket | storage | shopping | pocket
    weather_protection:
      about: Hood, sunshade and rain cover | Whether it keeps off sun and rain | Canopy
      words: hood | canopy | rain cover | shade
    sturdiness:
      about: Chassis, fabrics and wear | How well it stands up to daily use | Build quality
      words: sturdy | flimsy | broke | rattles | solid
    heaviness:
      about: Weight and lifting | How heavy it is to carry | Weight
      words: heavy | light | lift | kilos
  reviews: |
    5 Collapses with one hand while I hold the baby {folding +3} and steers with a fingertip. {manoeuvrability +3}
    1 Brake let go on a slope with my son in it. Still shaking. {safety -3}
    3 sturdy but weighs a ton {sturdiness +2, heaviness -2}
    4 She's asleep before the end of the road, so snug. {child_comfort +3} Basket could be deeper. {basket -1}
    2 Worse than a wonky supermarket trolley, every crack stops it dead. {manoeuvrability -2}
    5 Riesiger Korb, {basket +3} und das Verdeck hält wirklich die Sonne ab. {weather_protection +2}
    2 Hood shades roughly his eyebrows. {weather_protection -2} Nice and light though. {heaviness +2}
    3 Kept at grandma's for Tuesdays. {} Does the job. {parent_verdict +1}
    1 Chassis snapped at four months, {sturdiness -3} customer service blamed me. {other -3}
    4 Fits in the overhead locker and I can carry it on one shoulder. {folding +2, heaviness +2}
    4 We tried about nine in the shop and my partner had to push me to decide. {} Copes with the woods and the beach. {manoeuvrability +2} Lies properly flat for naps. {child_comfort +2} Swallows a week's groceries. {basket +3} Straps feel very secure. {safety +2} You do have to take the seat off to fold it, {folding -1} and there's a small rattle now. {sturdiness -1} Would choose it again. {parent_verdict +2}
    5 best baby thing we bought hands down {parent_verdict +3}
    2 Stood in a car park crying because it would not go down. {folding -3}
    3 Muy ligera, {heaviness +2} pero en la cesta no cabe nada. {basket -2}
    1 Tips backwards if you look at it, and my toddler can undo the buckle. {safety -3} Avoid. {parent_verdict -3}
    5 On its third child and still like new. {sturdiness +3}
    3 Rain cover is included. {weather_protection 0} Padding is a bit thin, {child_comfort -1} pushes ok. {manoeuvrability +1}
    2 He slumps forward and can't get comfy, {child_comfort -2} and his legs get soaked when it rains. {weather_protection -2}
    4 Can't fault the brake or the build. {safety +2, sturdiness +2} Charging extra for a cup holder is cheeky. {other -1}
    1 Did my back in lifting it, then found it won't go in the boot. {heaviness -3, folding -2}
    5 Super maniable et bébé y est très bien installé. {manoeuvrability +3, child_comfort +2}
    2 Creaky, plasticky, fabric fraying already. {sturdiness -2} Expected better. {parent_verdict -2}
    4 Bone dry baby after a proper downpour. {weather_protection +3} Handle's a bit low for my husband. {other -1}
    3 Decent storage that you can't reach when reclined {basket -1} fold is easy enough {folding +1}
    1 sold it after 3 weeks, hated it {parent_verdict -3}
    5 Safe to say we love it. {parent_verdict +3} Up three flights daily and I barely feel it {heaviness +3}
    4 Fijne wagen, {parent_verdict +2} alleen wat zwaar. {heaviness -1}
    3 Roomy seat, stubborn on kerbs. {child_comfort +2, manoeuvrability -2}
railway:
  concepts:
    journey_rating:
      about: General opinion of the train company and the trip | How happy the traveller is all in all | Overall rating
      words: railway | operator | journey | recommend
    reliability:
      about: Delays, cancellations, breakdowns, replacement buses | Whether trains run as timetabled | Running on time
      words: late | delayed | cancelled | punctual | signal failure
    crowding:
      about: Free seats, standing, packed carriages | Whether there is enough room for everyone on board | How full it is
      words: crowded | packed | standing | empty | space
    cleanliness:
      about: Litter, stains, smells and the state of the toilets | How clean the trains are kept | Hygiene
      words: clean | dirty | litter | toilet | smell
    ticket_prices:
      about: Fares, season tickets, discounts | How affordable it is to travel | Fares
      words: fare | price | expensive | railcard | bargain
    conductors:
      about: Guards, inspectors and platform staff | How railway employees deal with passengers | Staff conduct
      words: conductor | guard | inspector | staff | rude
    passenger_information:
      about: Announcements, departure boards, signs and alerts | Whether travellers are told what is going on | Travel updates
      words: announcement | display | information | board | signs
    wifi:
      about: Onboard internet, connection speed, dropouts | Whether you can get online on the train | Wi-Fi
      words: wifi | internet | connection | online
  reviews: |
    1 The 7.42 has been cancelled eleven times this month. {reliability -3} I've had a written warning at work. {} And the season ticket goes UP in March {ticket_prices -2}
    5 Spotless carriage, arrived to the minute. {cleanliness +3, reliability +2} This is how travel should be {journey_rating +3}
    2 stood by the bins for two and half hours with someones rucksack in my face {crowding -3}
    4 Got it for 19 each booking ahead, {ticket_prices +2} wifi drops in the tunnels but thats to be expected {wifi -1}
    3 meh. gets you there {journey_rating +1}
    1 Mal wieder 80 Minuten Verspätung und keine einzige Durchsage. {reliability -3, passenger_information -2} WLAN ging natürlich auch nicht {wifi -2}
    5 Left my laptop on the rack. {} The guard rang down the line and had it put on the next train back, what a gent {conductors +3}
    2 Platform changed with a minute to go and nothing on the screens. {passenger_information -2} Man at the barrier just shrugged. {conductors -2}
    4 The coastal stretch is stunning, sit on the left. {other +3} Had a whole table to ourselves. {crowding +2} Windows could do with a wash {cleanliness -1}
    3 Made my connection with time to spare {reliability +2} but the loo was grim {cleanliness -2}
    1 Inspector humiliated my 80 year old father in front of the whole coach over a railcard photo. {conductors -3} Disgraceful company {journey_rating -3}
    5 did a full hour video call at 250kmh without a glitch {wifi +3}
    2 It is literally cheaper to fly via Spain. {ticket_prices -2} Punctual, granted. {reliability +1}
    4 Treno puntuale e pulito, {reliability +2, cleanliness +2} biglietto un po' caro {ticket_prices -1}
    3 Please put more carriages on Fridays {crowding -1} otherwise alright {journey_rating +1}
    1 Sunday, coming home from my daughter's. {} First train never turned up. {reliability -2} The board said On Time until it simply vanished. {passenger_information -2} Next one had two trainloads squeezed in and a woman fainted. {crowding -3} Floor sticky with beer, {cleanliness -2} heating on full blast. {other -2} The poor conductor did her best. {conductors +1} I'll drive in future. {journey_rating -2}
    4 Tree on the line so we lost 25 mins, {reliability -1} driver explained clearly and told us which onward trains were being held {passenger_information +2}
    5 Ramp ready at both ends, staff so kind and never made me feel a nuisance {conductors +3, other +2} Thank you all {journey_rating +2}
    2 "Free high speed internet" lol. couldnt load one email {wifi -2} crumbs and a banana skin on my seat {cleanliness -2}
    3 Tickets were checked once after the border. {conductors 0} Quite busy, fair price. {crowding -1, ticket_prices +1}
    5 altijd op tijd en bijna altijd een zitplek, top {reliability +3, crowding +2}
    4 As tourist it was easy, all stops is announced also in English {passenger_information +2} and not costly {ticket_prices +1}
    1 worst operator in the country bar none {journey_rating -3}
    2 Paid for a train, got a bus. Third weekend running. {reliability -2}
    5 Kids go for a pound! {ticket_prices +3} Ticket lady let my son use her clipper, made his day. {conductors +3}
    3 New trains have a nice clean look from outside {other +1} but the seats are ironing boards. {other -2} Wifi usable. {wifi +1}
    2 Rame bondée et sale, comme tous les matins {crowding -2, cleanliness -2}
    4 Rarely late, never had to stand. {reliability +2, crowding +2} Tannoy is a bit mumbly. {passenger_information -1}
running_shoes:
  concepts:
    overall:
      about: Verdict, recommendation and buying again | How happy the runner is with the shoes | Overall
      words: shoes | trainers | pair | recommend
    fit:
      about: Sizing, width and toe room | Whether they fit the foot | Fit
      words: size | fit | narrow | wide | tight
    cushioning:
      about: Foam, bounce and shock absorption | How soft they feel underfoot | Cushioning
      words: cushion | foam | bouncy | soft | firm
    grip:
      about: Traction on roads, mud and rock | Whether they hold on slippery ground | Grip
      words: grip | traction | slippery | lugs
    durability:
      about: Wear, holes and mileage | How long they last | Durability
      words: durable | worn | hole | lasted | miles
    breathability:
      about: Ventilation, heat and drying | Whether feet stay cool | Airflow
      words: breathable | hot | sweaty | airy
    weight:
      about: Lightness and heft | How heavy they feel on the run | Weight
      words: light | heavy | weight | grams
    looks:
      about: Colours and styling | How good they look | Style
      words: colour | look | ugly | stylish
    price:
      about: Cost and discounts | Whether they are worth the money | Price
      words: price | expensive | sale | value
  reviews: |
    5 Ran a marathon and my knees didn't notice. {cushioning +3} Already ordered pair two. {overall +3}
    1 Big toe through the mesh after five weeks. {durability -3} At 160 quid! {price -2}
    3 light and bouncy, ugly as sin {weight +2, cushioning +2, looks -2}
    2 Like ice skates on a wet pavement {grip -3} which is a pity as the size is spot on. {fit +2}
    4 Come up a tad small, {fit -1} otherwise no complaints. {overall +2}
    5 Super leicht und auch bei 30 Grad keine heißen Füße. {weight +3, breathability +2}
    3 Bought them to get fit and lose some weight. {} They're fine. {overall +1}
    2 could wring my socks out after 5k {breathability -2}
    4 Bite into mud really well. {grip +2} Laces are stupidly long. {other -1}
    1 So narrow I lost two toenails. {fit -3} Shop refused a refund. {other -2}
    4 I do about 30 miles a week, mostly towpath. {} Room for my toes to spread at last, {fit +2} and plush without being mushy. {cushioning +2} Never slipped once. {grip +2} They're not the lightest {weight -1} and run a bit warm in July. {breathability -1} Hardly a mark on the sole at 400 miles. {durability +3} Mine are the blue. {looks 0}
    5 that orange!!! whole club is jealous {looks +3}
    2 Might as well strap on two bricks, heavy and just as hard. {weight -2, cushioning -2}
    3 Cómodas de amortiguación {cushioning +2} pero la suela se gasta enseguida. {durability -2}
    4 For forty pounds you can't go wrong {price +2}
    1 They've ruined a great shoe with this version. {overall -3}
    3 I took a 9. {fit 0} Traction is adequate, {grip +1} I'd have liked more under the forefoot. {cushioning -1}
    5 Forget I'm wearing them, they weigh nothing {weight +3} and you can feel the breeze through the top. {breathability +2}
    2 Heel slips whatever I do with the laces, {fit -2} and they're a sickly green in real life. {looks -1}
    4 Bonne accroche même sur roche mouillée, {grip +2} prix correct. {price +1}
    1 Sole peeled off mid race. Great timing. {durability -3}
    5 Two winters and still going strong. {durability +3} Best trainers I've owned. {overall +3}
    3 Smart enough for the pub {looks +2} but overpriced for what they are {price -2}
    2 They squeak. Every. Step. {other -2} Wouldn't buy again. {overall -2}
    4 Swapped for the wide version and now perfect. {fit +2} Nice spring in the foam. {cushioning +2}
    1 scivolano, stringono e fanno sudare {grip -2, fit -2, breathability -2}
    5 Half price and gorgeous {price +3, looks +3}
    3 Lovely and soft {cushioning +2} for 150 miles, then they go dead. {durability -2}
scooter_hire:
  concepts:
    rider_verdict:
      about: The hire service overall, riding again | How riders feel about the service as a whole | Overall verdict
      words: service | fun | recommend | never again
    roadworthiness:
      about: Brakes, tyres, lights, steering | Whether the scooters are in safe working order | Scooter condition
      words: brakes | tyre | broken | maintained | wobbly
    battery:
      about: Charge level and range | How far a scooter goes before running flat | Battery
      words: battery | range | charged | died | flat
    availability:
      about: Fleet size, scooters nearby | How easy it is to find a scooter | Availability
      words: available | nearby | find | everywhere | none
    app:
      about: Sign-up, QR scan, unlocking | How well the app works | The app
      words: app | unlock | QR | scan | crashes
    parking_zones:
      about: Drop-off bays, geofences, no-parking areas | How easy it is to leave the scooter where you need to | Parking rules
      words: parking | zone | bay | end ride | geofence
    fares:
      about: Per-minute rate, passes, unlock fee | How much a ride costs | Fares
      words: price | per minute | pass | charged | expensive
    customer_care:
      about: Help chat, complaints, refunds | How well problems are handled | Customer support
      words: support | refund | help | chat | reply
  reviews: |
    5 Saw the whole city in an afternoon, so much fun {rider_verdict +3} and there's one on every corner {availability +2}
    1 Pulled the brake going downhill. Nothing. {roadworthiness -3} Sent photos of my stitches and got a smiley and a coupon. {customer_care -3}
    2 showed 60%, conked out after a mile {battery -2}
    3 Handy {rider_verdict +1} but a taxi would've cost the same {fares -2}
    4 Scan and you're off in two seconds. {app +2} Wish there was a bay nearer my office. {parking_zones -1}
    1 Spent 20 minutes hunting for somewhere it would let me stop, {parking_zones -3} meter running the whole time. {fares -2}
    4 App froze and kept the trip open {app -2} but chat refunded me within minutes. {customer_care +3}
    2 Never any on my side of the river before 9 {availability -2}
    5 The new models glide over cobbles {roadworthiness +3} and I did 25km with charge to spare. {battery +3}
    3 It's billed by the minute. {fares 0} Bit rattly. {roadworthiness -1}
    5 monthly pass is half my bus fare {fares +3}
    1 Three in a row wouldn't unlock, {app -3} missed my train. {} Deleted. {rider_verdict -3}
    4 Rode round the park with my flatmate. {} No trouble finding two or dropping them off. {availability +2, parking_zones +2}
    2 Visiting for a conference, {} sign up was painless I'll give them that. {app +1} First had a flat tyre, {roadworthiness -2} second was nearly out of juice, {battery -2} no helmet on either. {other -1} Wrote twice and heard nothing. {customer_care -2} Just walk. {rider_verdict -2}
    3 plenty about, half of them broken {availability +2, roadworthiness -2}
    5 beats the bus any day {rider_verdict +2}
    2 Stood dead centre in the painted box and it says I'm outside the zone {parking_zones -2}
    4 Always topped up in the mornings. {battery +2} Unlock fee is a little annoying {fares -1}
    3 Help desk answered, eventually. {customer_care -1} Speed cap is too low {other -1}
    2 Akku nach zehn Minuten leer, {battery -2} trotzdem voll abkassiert. {fares -2}
    4 Appli simple, trottinettes en bon état. {app +2, roadworthiness +2}
    1 El manillar iba suelto, casi me mato {roadworthiness -3} y nadie contesta. {customer_care -2}
    3 Si trovano facilmente {availability +2} ma in centro non puoi lasciarli da nessuna parte {parking_zones -2}
    5 Отличный сервис, {rider_verdict +3} и недорого. {fares +2}
    2 Η εφαρμογή κολλάει συνέχεια {app -2}
    4 Staat er altijd wel eentje in de buurt. {availability +2}
second_hand_market:
  concepts:
    marketplace_overall:
      about: The marketplace in general, loyalty, recommendation | How users rate the site as a whole | Overall view
      words: site | marketplace | app | recommend
    item_condition:
      about: Wear, faults, match with the listing | Whether items arrive as described | Item condition
      words: condition | as described | stained | like new | worn
    bargains:
      about: Asking prices, deals, savings on new | How cheap the goods are | Bargains
      words: bargain | cheap | deal | overpriced | saved
    platform_fees:
      about: Commission, buyer fee, paid boosts | How much the platform takes | Fees
      words: fee | commission | cut | boost | charge
    scams:
      about: Fraudsters, fakes, phishing messages | Whether users are safe from fraud | Fraud
      words: scam | fake | fraud | counterfeit | bots
    disputes:
      about: Claims, refunds, mediation | How fairly problems between buyer and seller are settled | Dispute handling
      words: dispute | refund | claim | sided | protection
    shipping:
      about: Labels, lockers, couriers, tracking | How smoothly parcels get there | Postage
      words: shipping | parcel | label | locker | courier
    selling_ease:
      about: Listing tools, visibility, time to sell | How easy it is to list and sell things | Selling
      words: list | upload | sold | views | selling
  reviews: |
    5 Wool coat for twelve quid, {bargains +3} tags still on. {item_condition +3}
    1 Buyer sent back a box of rice instead of my phone {scams -3} and they sided with HIM. {disputes -3}
    4 three photos, a price, sold by teatime {selling_ease +3} their cut has crept up though {platform_fees -1}
    2 "Worn once" yes, for a decade. {item_condition -2}
    3 Good deals, slow parcels. {bargains +2, shipping -2}
    2 Listed a sofa and got nine messages from bots wanting my card details {scams -2}
    4 Lamp turned up cracked {item_condition -2} but I had my money back in two days, no argument. {disputes +3}
    5 addicted tbh {marketplace_overall +3}
    1 Fee to buy, fee to sell, fee to be seen. Daylight robbery {platform_fees -3}
    3 Mostly buy kids clothes. {} They come to a locker. {shipping 0} Usually in okay shape {item_condition +1}
    5 Prepaid label, no printer needed, so easy {shipping +3} and sellers pay nothing {platform_fees +2}
    2 People asking more than it costs new {bargains -2} and search is hopeless {other -2}
    4 200 purchases and never been conned. {scams +2} Nice to keep stuff out of landfill. {other +2}
    3 Cleared out the loft after we moved. {} Uploading is painless {selling_ease +2} but after day one nobody sees your things {selling_ease -2} unless you pay to bump them. {platform_fees -1} One parcel went missing, {shipping -2} claim was paid eventually. {disputes +1} Mixed bag. {marketplace_overall 0}
    1 Trainers were obvious fakes. {scams -3} Account deleted, good riddance {marketplace_overall -3}
    2 form wipes my description every time i add a picture {selling_ease -2}
    5 Furnished a whole flat for under 300 {bargains +3}
    4 Good little site {marketplace_overall +2} wish there were more courier options {shipping -1}
    1 Jacket reeked of smoke with a torn lining, {item_condition -3} case closed without anyone opening my photos. {disputes -3}
    4 Tolle Schnäppchen, meist wie beschrieben. {bargains +2, item_condition +2}
    1 Que des arnaqueurs {scams -3} et en cas de litige on se débrouille seul. {disputes -2}
    5 Lo subí y en una hora vendido, {selling_ease +3} el envío facilisimo. {shipping +2}
    3 App carina {marketplace_overall +1} ma commissioni troppo alte {platform_fees -2}
    2 Pakketje lag drie weken in het depot. {shipping -2}
    5 Взял велосипед за полцены, как новый! {bargains +3, item_condition +3}
    3 Βρίσκεις ευκαιρίες, {bargains +2} αλλά κυκλοφορούν και απατεώνες. {scams -2}
ski_resort:
  concepts:
    holiday_rating:
      about: The resort and the trip in general | Whether skiers would come back | Overall rating
      words: resort | holiday | trip | come back
    terrain:
      about: Variety, length and layout of runs | How well the slopes suit different levels | The runs
      words: runs | slopes | piste | terrain | blacks
    snow:
      about: Snow cover, grooming and ice | How good the surface is to ski on | Snow conditions
      words: snow | powder | icy | groomed | slush
    lifts:
      about: Chairlifts, gondolas and drags | Whether the lifts are modern and running | Lift system
      words: lift | gondola | chairlift | t-bar
    crowding:
      about: Queues and busy pistes | How crowded the mountain gets | Crowds
      words: queue | crowded | busy | empty | lines
    value:
      about: Pass prices and other costs | Whether it is worth the money | Value
      words: price | pass | expensive | cheap | value
    ski_school:
      about: Instructors, lessons and children's groups | How good the tuition is | Ski lessons
      words: instructor | lesson | ski school | tuition
    mountain_food:
      about: Huts, restaurants and snacks | How good lunch on the mountain is | Food
      words: food | hut | restaurant | lunch
  reviews: |
    5 knee deep powder and nobody on it {snow +3, crowding +3} best week of my life {holiday_rating +3}
    2 Fifty minutes in line for the gondola each morning. {crowding -3} Runs are nice once you're up. {terrain +2}
    1 Rocks and grass, {snow -3} and they still charged full whack for the pass. {value -3}
    4 Long cruisy blues, fast heated chairs. {terrain +2, lifts +2} Lunch options a bit samey {mountain_food -1}
    3 An expert will have skied it all by Tuesday. {terrain -2} Cheap though. {value +2}
    5 Pisten top präpariert, {snow +3} und der Kaiserschmarrn auf der Hütte ein Traum! {mountain_food +3}
    1 The instructor LOST my six year old. A stranger brought her down. {ski_school -3} Never again. {holiday_rating -3}
    4 Went second week of January with mates. {} Hardly a queue, {crowding +2} slightly icy first thing. {snow -1}
    2 The chairs belong in a museum, we dangled for 20 mins twice {lifts -2}
    3 Beau domaine mais forfait hors de prix {terrain +2, value -2}
    5 From terrified to linking turns in three days, all down to our teacher {ski_school +3}
    2 soggy burger at caviar prices {mountain_food -2, value -2}
    3 Decent little hill. {holiday_rating +1}
    4 We drove up, {} got a lift from the hotel owner to the hire shop, very kind. {other +2} There are two gondolas from the village. {lifts 0} Lovely tree runs for bad weather days, {terrain +2} cannons keep the bottom well covered, {snow +2} kids' groups a little too big. {ski_school -1} Already rebooked. {holiday_rating +3}
    1 Mitad de los remontes cerrados sin explicación {lifts -3} y colas de una hora en el resto. {crowding -3}
    5 Views to die for {other +3} and the steeps off the back are the real deal {terrain +3}
    2 Like skiing on a motorway at rush hour, got clipped twice. {crowding -2} Wouldn't go back {holiday_rating -2}
    4 No complaints about the lessons or the food. {ski_school +1, mountain_food +1} Good trip {holiday_rating +2}
    4 Impianti nuovi e veloci, prezzi onesti. {lifts +2, value +2}
    3 slush by noon {snow -2} but the goulash soup cheered us up {mountain_food +2}
    1 Overrated in every way {holiday_rating -3}
    5 Kids ski free, so the week cost half what we paid last year! {value +3}
    2 Склоны не ратрачат, сплошной лёд. {snow -2} Парковка тоже ужас. {other -2}
    3 Too many t-bars for a snowboarder, {lifts -1} park is okay {terrain +1}
    5 Heerlijk gebied, {holiday_rating +3} de skileraar was super met de kinderen {ski_school +3}
    1 Two hours private lesson and he mostly chatting with his friends. {ski_school -2} Money in the bin {value -3}
smart_watch:
  concepts:
    product_verdict:
      about: The watch in general | How happy owners are with their purchase | Overall verdict
      words: watch | purchase | recommend | love it
    battery_life:
      about: Battery endurance and charging | How long it runs on a charge | Battery
      words: battery | charge | days | drains
    tracking_accuracy:
      about: Steps, pulse, sleep and GPS readings | Whether the measurements can be trusted | Sensor accuracy
      words: steps | heart rate | GPS | sleep | accurate
    display:
      about: Brightness, sharpness and legibility | How easy the screen is to read | Screen
      words: screen | display | bright | sunlight
    phone_connection:
      about: Pairing, syncing and notifications | Whether it stays connected to the phone | Connectivity
      words: bluetooth | sync | pairing | notifications
    software:
      about: Menus, companion app and updates | How easy and stable the software is | App and interface
      words: app | menu | update | interface | laggy
    wearing_comfort:
      about: Strap, weight and fit | How it feels on the wrist | Comfort
      words: strap | comfortable | heavy | wrist | rash
    durability:
      about: Scratches, water damage and breakages | Whether it stands up to daily wear | Toughness
      words: scratched | broke | waterproof | tough
  reviews: |
    5 Twelve days and still on 30%. {battery_life +3} Forget I'm wearing it {wearing_comfort +2}
    2 Apparently I walked 3000 steps while folding laundry. {tracking_accuracy -2}
    1 One swim and it never woke up again. {durability -3} Support blamed me. {other -2}
    4 gorgeous screen, so-so battery {display +3, battery_life -1}
    3 Pulse matches my chest strap {tracking_accuracy +2} but the app is a maze. {software -2}
    2 Verliert ständig die Verbindung zum Handy, {phone_connection -2} Akku hält keinen Tag. {battery_life -2}
    5 Got it for my wife, {} she absolutely loves it {product_verdict +3}
    1 Band gave me a weeping rash in a week {wearing_comfort -3} sent it back {product_verdict -2}
    4 Paired in seconds and the menus make sense. {phone_connection +2, software +2} Bit chunky for sleeping in. {wearing_comfort -1}
    3 Can't see a thing outdoors, {display -2} otherwise fine. {product_verdict +1}
    5 GPS très précis, écran lisible en plein soleil {tracking_accuracy +3, display +2}
    2 Since the update it freezes and reboots mid run. {software -2} Used to like it. {product_verdict -1}
    5 I'm a bricklayer. {} Bashed it daily for a year, not a mark {durability +3}
    3 Third tracker I've owned. {} Looks smart with a suit, {other +2} charges on a magnetic puck, {battery_life 0} sleep data seems about right, {tracking_accuracy +1} texts come through late or twice, {phone_connection -2} and the glass already has a small scratch. {durability -1} Keeping it for now. {product_verdict +1}
    4 Ligero y cómodo, la batería aguanta una semana. {wearing_comfort +2, battery_life +2}
    1 junk {product_verdict -3}
    4 Big numbers I can read without my glasses {display +2} and didn't cost the earth {other +2}
    2 Dead by 3pm, so it's a bracelet for the evening {battery_life -3}
    1 Через месяц отвалилась кнопка, {durability -3} пульс показывает от балды. {tracking_accuracy -2}
    5 Never drops bluetooth, not once. {phone_connection +3} Best gadget I've bought {product_verdict +3}
    3 L'app è un po' lenta, il display non è male {software -1, display +1}
    1 Had me running across a lake {tracking_accuracy -3} then refused to sync the run anyway. {phone_connection -2}
    4 Would like a few more watch faces in the app, {software -1} no regrets though. {product_verdict +2}
    2 Bandje knelt en scheurde na twee maanden {wearing_comfort -2, durability -2}
    3 does what it says, nothing more {product_verdict +1}
    5 Even my 80 year old dad found his way round the settings, and it's full again in half an hour {software +3, battery_life +2}
solicitor:
  concepts:
    client_verdict:
      about: The firm as a whole, recommendation, thanks | Whether the client would instruct them again | Client satisfaction
      words: firm | solicitors | recommend | thanks
    expertise:
      about: Legal knowledge, advice, accuracy of documents | How competent the lawyer is | Quality of advice
      words: advice | knowledgeable | mistake | competent | expert
    responsiveness:
      about: Calls returned, emails answered, updates | How easy it is to hear back from them | Keeping in touch
      words: reply | update | chase | email | voicemail
    plain_language:
      about: Explanations, jargon, legalese | Whether things are explained so a layperson understands | Clarity
      words: explained | jargon | plain English | confusing | understand
    fees:
      about: Hourly rates, estimates, invoices | How fair the legal bill is | Fees
      words: fees | bill | invoice | estimate | charged
    pace:
      about: Progress, delays, time to completion | How quickly the matter moves | Speed of the case
      words: slow | quick | months | delay | dragged
    empathy:
      about: Compassion, patience, tact | Whether the client is treated with kindness | Human touch
      words: kind | compassionate | cold | listened | patronising
    outcome:
      about: Settlement, judgment, award | Whether the client got the result they wanted | The result
      words: won | lost | settlement | result | compensation
  reviews: |
    5 Dad died in March without a will. {} She was so gentle with us {empathy +3} and turned a pile of legalese into one page we could follow. {plain_language +3}
    1 Fourteen voicemails. Fourteen. {responsiveness -3} Our buyer walked because the file sat untouched all summer. {pace -3, outcome -3}
    4 Knows employment law inside out, {expertise +3} not cheap mind {fees -1}
    2 billed me £45 for reading my email asking about the bill {fees -3}
    3 Got there in the end {outcome +1} at the speed of a glacier {pace -2}
    5 Settled for triple the first offer!! {outcome +3} Thank you all {client_verdict +3}
    1 Wrong name on the deed and they missed a right of way through the garden. {expertise -3} Do not instruct. {client_verdict -3}
    4 Quick and reasonably priced. {pace +2, fees +2} Parking is a pain. {other -1}
    3 Sharp lawyer with the warmth of a filing cabinet. {expertise +2, empathy -2}
    2 I needed a dictionary for every letter {plain_language -2} and he sighed when I asked what it meant {empathy -2}
    5 never had to chase once {responsiveness +3}
    4 We lost, {outcome -1} but she'd warned us precisely where the weak point was {expertise +2} and the invoice matched the estimate to the penny. {fees +2} Would use again. {client_verdict +2}
    3 Used for a remortgage, the bank chose them. {} Fixed fee. {fees 0} The odd update would have been nice {responsiveness -1}
    1 I cried in that office and he checked his watch. {empathy -3}
    2 In my case it was a simple lease. {} Eight months!! {pace -3} Three different handlers, none rang back, {responsiveness -2} the last one hadn't heard of the relevant Act. {expertise -2} Lovely offices, {other +1} now I know who pays for them. {fees -2}
    5 English is not my first language and he explain every paper until I understand. {plain_language +3} Visa granted! {outcome +3}
    4 solid local firm {client_verdict +2}
    3 No hanging about, {pace +2} could go easier on the Latin. {plain_language -1}
    2 Came away with less than I was offered before hiring them {outcome -2}
    5 Kompetent und immer erreichbar. {expertise +2, responsiveness +2} Klare Empfehlung. {client_verdict +3}
    1 Honoraires doublés sans prévenir, {fees -3} et dossier perdu. {outcome -3}
    4 Muy humana, me escuchó de verdad. {empathy +3} El tramite se alargó un poco. {pace -1}
    2 L'avvocato non risponde mai al telefono {responsiveness -2}
    5 Всё объяснил простыми словами, {plain_language +2} суд выиграли. {outcome +3}
    3 Σωστές συμβουλές, τσουχτερή αμοιβή. {expertise +2, fees -2}
    1 Waardeloos kantoor. {client_verdict -3}
spa:
  concepts:
    guest_satisfaction:
      about: Overall feelings about the spa day | Whether guests would visit again | The spa overall
      words: spa | day | visit | recommend
    treatments:
      about: Massages, facials and therapists' skill | How good the treatment was | Treatments
      words: massage | facial | treatment | scrub | pressure
    pools_and_saunas:
      about: Pools, hot tubs, saunas and steam rooms | Whether the water and heat facilities are good and working | Wet area
      words: pool | sauna | jacuzzi | steam room
    tranquillity:
      about: Calm, music, lighting and crowds | How relaxing the atmosphere is | Ambience
      words: relaxing | calm | noisy | atmosphere | crowded
    hygiene:
      about: Cleanliness of showers, towels and floors | Whether the place is kept clean | Hygiene
      words: clean | dirty | mould | spotless
    hospitality:
      about: Welcome, courtesy and attentiveness | How staff treat guests | Service
      words: staff | reception | welcome | attentive | pushy
    pricing:
      about: Package prices and extras | Whether it is good value | Prices
      words: price | expensive | value | extra | deal
  reviews: |
    5 She found knots I've had since 2015. Floated out. {treatments +3}
    1 Black mould in the showers and someone else's hair on my robe {hygiene -3} never ever again {guest_satisfaction -3}
    3 Good facial, {treatments +2} followed by ten minutes of hard sell on creams. {hospitality -2}
    2 Nothing says serenity like three hen parties and a drill {tranquillity -3}
    4 spotless and peaceful, {hygiene +3, tranquillity +2} pool could be a degree warmer {pools_and_saunas -1}
    5 Herrliche Saunalandschaft, sehr aufmerksames Personal. {pools_and_saunas +3, hospitality +2} Gerne wieder {guest_satisfaction +2}
    2 Jacuzzi out of order, steam room cold, {pools_and_saunas -2} no reduction offered. {pricing -1}
    4 A gift from my sister. {} I had the hot stones. {treatments 0} Very pleasant afternoon {guest_satisfaction +2}
    3 Nice pool, silly prices {pools_and_saunas +2, pricing -2}
    1 Massage bâclé et accueil glacial. {treatments -2, hospitality -2} À fuir. {guest_satisfaction -3}
    5 Candles, soft music, no phones. I actually fell asleep {tranquillity +3}
    4 Booked for our anniversary. {} They'd lost the reservation {other -1} but the manager could not have been more gracious. {hospitality +3} Outdoor tub under the stars is magic, {pools_and_saunas +3} my massage was a touch gentle, {treatments -1} lunch forgettable. {other -1} Midweek deal is good value. {pricing +2}
    2 you pay extra for a towel. a TOWEL {pricing -2}
    3 Perfectly adequate {guest_satisfaction +1}
    1 The peel burned my cheeks and I needed a doctor. {treatments -3} Nobody has returned my calls. {hospitality -3}
    4 Todo muy limpio y a buen precio {hygiene +2, pricing +2}
    5 Greeted by name with ginger tea, treated like royalty {hospitality +3}
    2 Plasters floating by the steps, {hygiene -2} and so packed we had to stand about in our robes {tranquillity -2}
    3 Хамам хороший, {pools_and_saunas +2} но в зоне отдыха шумновато. {tranquillity -1}
    4 Love the clean modern design. {other +2} Not cheap mind {pricing -1}
    5 bliss {guest_satisfaction +3}
    1 Spogliatoi luridi, acqua torbida. {hygiene -3} Soldi buttati {pricing -3}
    2 Asked twice for more pressure, she just kept stroking oil around. {treatments -2} Expected better from this place. {guest_satisfaction -2}
    4 Nothing to criticise in the changing rooms, mopped constantly. {hygiene +2} Girls on reception are sweet {hospitality +2}
    5 Υπέροχο μασάζ σε πολύ χαλαρωτικό περιβάλλον {treatments +3, tranquillity +2}
    3 sauna is small for so many peoples, {pools_and_saunas -1} staffs are ok {hospitality +1}
supermarket:
  concepts:
    store_overall:
      about: The shop as a whole, loyalty, recommendation | How much the shopper likes this supermarket | General verdict
      words: supermarket | store | shop | recommend
    freshness:
      about: Condition of fruit, vegetables, meat and bread, expiry dates | How fresh the food is | Fresh produce
      words: fresh | mouldy | rotten | expired | ripe
    range:
      about: Choice of products, brands and gaps on shelves | Whether you can get everything on your list | Selection
      words: range | choice | selection | sold out | variety
    affordability:
      about: Prices, offers and loyalty discounts | How cheap or dear the shopping is | Prices
      words: price | cheap | expensive | offers | value
    checkout:
      about: Tills, queues and self-service machines | How quick and easy it is to pay | Checkouts
      words: checkout | till | queue | self-service | scan
    employees:
      about: Cashiers, shelf stackers, managers and guards | How helpful and polite the workers are | Staff
      words: staff | cashier | manager | helpful | rude
    layout:
      about: Aisles, signs and where things are placed | How easy it is to get around and find things | Store layout
      words: aisle | layout | signs | find | cramped
    tidiness:
      about: Floors, fridges, baskets, spills and smells | Whether the store is kept clean and tidy | Cleanliness
      words: clean | dirty | tidy | spill | mess
  reviews: |
    2 strawberries furry by the time I got home {freshness -2} and at 4.50 a punnet too {affordability -2}
    5 Full trolley for what two bags cost across the road. {affordability +3} Love this place {store_overall +3}
    3 STOP MOVING THE EGGS {layout -2}
    4 Great world foods section, {range +2} could open another till at lunchtime {checkout -1}
    1 Chicken on sale five days past its date, green at the edges. {freshness -3} Showed the manager and he put it back on the shelf!! {employees -3}
    4 Sauber, übersichtlich, faire Preise. {tidiness +2, layout +2, affordability +1}
    5 A young lad saw me struggling, went round with my list and carried it all to the taxi {employees +3}
    2 Unexpected item in the bagging area, x9. {checkout -2} No human in sight to help {employees -2}
    3 Handy for bits. {store_overall +1} You couldn't do a weekly shop, not enough choice {range -1}
    1 Saw a mouse in the bakery aisle. {tidiness -3} Done with them {store_overall -3}
    5 bread still warm at 8am and the fish smells of the sea {freshness +3}
    4 Just had a fresh coat of paint I think. {} Aisles are wide enough for my wheelchair now {layout +2} and gluten free range is decent {range +1}
    2 Popped in Saturday about four. {} Car park chaos, {other -2} basket had something sticky in it. {tidiness -2} No milk, no onions, no rice. {range -2} Cages blocking every aisle. {layout -2} Twenty five minutes to pay. {checkout -2} Cashier was a sweetheart despite it all. {employees +2} Really gone downhill. {store_overall -2}
    3 Fruta buena, precios por las nubes {freshness +2, affordability -2}
    4 they open a new lane the moment three people are waiting {checkout +2}
    1 Security followed me round then emptied my bag in front of my kids. I had paid for everything. {employees -3} No apology. {employees -2}
    5 Has everything, even the odd spices, and you could eat off the floor {range +3, tidiness +3}
    3 The bakery is at the back by the wine. {layout 0} Veg is so-so, {freshness -1} offers ok if you have the card {affordability +1}
    2 Smaller packs, bigger prices, do they think we dont notice {affordability -2}
    4 does what it should {store_overall +1}
    1 Ca pue au rayon poisson, sol collant, {tidiness -3} et des yaourts périmés. {freshness -2} Plus jamais {store_overall -3}
    5 Scan as you shop is brilliant, out in seconds. {checkout +3} Worth checking out the cafe as well {other +2}
    2 Not exactly a warm welcome, asked where the flour was and she pointed without looking up {employees -2}
    4 Milk was off once {freshness -1} but the desk swapped it with a smile. {employees +2} Still my go to. {store_overall +2}
    3 Cheap and messy, like a jumble sale {affordability +2, tidiness -2}
    5 Her şey taze, çalışanlar çok güler yüzlü {freshness +2, employees +3}
    1 They dropped all the vegan lines, there is now literally nothing I can buy {range -3}
    4 Very logic organised, I find all at first visit. {layout +2} Music little bit loud {other -1}
tent:
  concepts:
    camper_verdict:
      about: The tent as a whole | How satisfied campers are with it | Overall verdict
      words: tent | recommend | buy | happy
    waterproofing:
      about: Leaks, seams and groundsheet | Whether it keeps the rain out | Rain protection
      words: waterproof | leak | rain | dry
    ventilation:
      about: Airflow, condensation and heat | How well it breathes | Ventilation
      words: vents | condensation | stuffy | airflow
    wind_stability:
      about: Steadiness in gusts and storms | Whether it stays up in wind | Stability
      words: wind | stable | gale | collapsed | flapping
    pitching:
      about: Putting up, taking down and instructions | How easy it is to pitch | Setup
      words: pitch | set up | instructions | take down
    living_space:
      about: Floor area, headroom and porch | How roomy it is inside | Space
      words: roomy | cramped | headroom | porch | space
    portability:
      about: Weight and packed size | How easy it is to carry | Pack weight
      words: light | heavy | packs small | bulky
    materials:
      about: Fabric, zips, poles and pegs | Whether the parts are well made and last | Build quality
      words: zip | poles | pegs | fabric | stitching
  reviews: |
    5 Fourteen hours of Welsh rain and not a drop inside. {waterproofing +3}
    1 Folded flat on our faces in a mild breeze, {wind_stability -3} two poles snapped. {materials -3} Slept in the car. {}
    3 Four man if the men are garden gnomes {living_space -2} goes up easy though {pitching +2}
    4 light and roomy, {portability +2, living_space +2} get better pegs {materials -1}
    2 With no rain at all our breath dripped back on us all night. {ventilation -2}
    5 In zehn Minuten allein aufgebaut, {pitching +3} steht auch bei Sturm bombenfest. {wind_stability +3}
    2 The instructions nearly ended my marriage {pitching -3}
    4 Used on a pitch by the sea for a week. {} Barely moved in the gusts. {wind_stability +2} Happy with it {camper_verdict +2}
    1 Woke up in a paddling pool, {waterproofing -3} left it in the festival bin {camper_verdict -3}
    3 Spacieuse mais une vraie étuve dès 8h {living_space +2, ventilation -2}
    5 Disappears in my rucksack, weighs less than my water. {portability +3}
    3 fine for the garden {camper_verdict +1}
    4 Upgraded now we have a third child. {} I can stand up to get dressed, {living_space +3} big mesh panels keep it cool, {ventilation +2} canvas feels thick. {materials +2} It's a two person lift out of the boot {portability -2} and one corner wept slightly in a downpour. {waterproofing -1} Good price in the sale. {other +2}
    2 La cremallera se rompió el segundo día y entra agua por las costuras. {materials -2, waterproofing -2}
    5 Best tent I've owned in thirty years {camper_verdict +3}
    2 Flaps so much you won't sleep, {wind_stability -2} and good luck folding it back up. {pitching -2}
    4 Pitches outer first. {pitching 0} No condensation to speak of {ventilation +2}
    4 Leggera e compatta, {portability +2} abside un po' piccola. {living_space -1}
    1 Floor tore on plain grass. {materials -3} Seller won't answer. {other -2}
    3 Stays dry, weighs a lot more than I'd want to hike with {waterproofing +2, portability -2}
    5 Палатка огонь, {camper_verdict +3} ливень выдержала без проблем {waterproofing +3}
    2 my head and feets touch both ends {living_space -2} color is nice {other +1}
    5 Six summers on and the zips run like new. {materials +3}
    1 Bij het eerste windje plat. {wind_stability -3} Niet kopen. {camper_verdict -3}
    3 Could do with a second vent. {ventilation -1} Not hard to put up. {pitching +1}
    1 avoid, its a toy {camper_verdict -3}
textbook:
  concepts:
    recommendation:
      about: Verdict on the book as a whole | Whether readers would recommend the textbook | Overall opinion
      words: book | textbook | recommend | useful
    clarity:
      about: Explanations, wording and readability | How easy the text is to understand | Clarity
      words: clear | explains | confusing | jargon | readable
    coverage:
      about: Topics, depth and how current they are | Whether it covers what the course needs | Scope
      words: covers | topics | syllabus | outdated | comprehensive
    accuracy:
      about: Errors, misprints and wrong answers | Whether the content is correct | Mistakes
      words: errors | typos | wrong | errata | accurate
    exercises:
      about: Practice problems and solutions | How helpful the exercises are | Practice questions
      words: exercises | problems | solutions | practice
    figures:
      about: Diagrams, graphs and photos | Whether the illustrations help | Illustrations
      words: diagram | figure | illustration | graph
    binding:
      about: Spine, paper and cover | How well the physical copy holds up | Book construction
      words: binding | paper | spine | pages
    cost:
      about: Price and paid access codes | Whether it is worth the money | Price
      words: price | expensive | cheap | worth
  reviews: |
    5 Understood more from one chapter than a whole term of lectures. {clarity +3}
    1 The answer key is wrong so often I thought I was losing my mind. {accuracy -3} And 180 bucks! {cost -3}
    3 thorough but dense {coverage +2, clarity -2}
    4 Lovely diagrams and well graded problems. {figures +2, exercises +2} Paper is a bit see-through. {binding -1}
    2 Pages started dropping out in week three {binding -2}
    5 Verständlich geschrieben und deckt den ganzen Prüfungsstoff ab. {clarity +2, coverage +2} Klare Empfehlung {recommendation +3}
    3 Required for my course. {} It's fine {recommendation +1}
    2 "It is obvious that" no sir it is not {clarity -2} and no solutions to check against either {exercises -2}
    4 There are 14 chapters. {coverage 0} Spotted a couple of typos, nothing fatal. {accuracy -1} Good book. {recommendation +2}
    1 Plein de coquilles, schémas illisibles. {accuracy -2, figures -2} Je déconseille. {recommendation -3}
    5 Do every end of chapter question and the exam will feel easy {exercises +3}
    2 Nothing from the last twenty years of genetics in here. {coverage -2} Arrived late too. {other -1}
    4 I teach second years {} and switched to this in autumn. {} Students actually follow the prose, {clarity +2} I have yet to find an error, {accuracy +2} and they can afford it. {cost +2} Regression gets rather short shrift {coverage -1} and I'd like harder problems. {exercises -1}
    3 Buenos ejercicios, aunque caro para ser tapa blanda {exercises +2, cost -1}
    1 new edition = same book with shuffled pages at twice the price {cost -3}
    5 The anatomy plates are works of art. {figures +3} Sewn spine, lies flat, survived five years in my bag. {binding +3}
    2 Text says see the red curve. Graphs are printed in grey. {figures -2}
    4 No problems with it, served me well {recommendation +2}
    3 Теория изложена понятно, {clarity +2} но в ответах попадаются ошибки. {accuracy -1}
    1 Makes a fine doorstop. {recommendation -3}
    5 everything on the syllabus for the price of a pizza {coverage +3, cost +3}
    2 Scritto in modo contorto, e manca tutta la parte sugli integrali {clarity -2, coverage -2}
    3 Pictures okay, the cover curls up {figures +1, binding -1}
    1 A dosage table with the decimal in the wrong place. In a nursing text. {accuracy -3}
    5 Εξαιρετικό βιβλίο, {recommendation +3} με πολλές λυμένες ασκήσεις. {exercises +2}
    4 English is not my first language {} and still I could follow without dictionary {clarity +2}
theme_park:
  concepts:
    day_out:
      about: The park overall, fun, wanting to return | How good a day the guests had | Overall fun
      words: park | day out | fun | recommend
    rides:
      about: Roller coasters, water rides, variety and closures | How exciting the rides are and whether they run | Attractions
      words: ride | coaster | thrill | flume | closed
    queues:
      about: Lines, posted wait times and queue jumping | How long guests wait to get on | Queue times
      words: queue | line | wait | walk on | fast pass
    value_for_money:
      about: Tickets, passes, parking charges and extras | Whether the day is worth its cost | Value
      words: price | ticket | rip off | worth | expensive
    food_and_drink:
      about: Restaurants, kiosks and snacks | How good the food in the park is | Food
      words: food | burger | restaurant | snack | drink
    theming:
      about: Scenery, music, decoration and immersion | How magical and convincing the park feels | Atmosphere
      words: theming | scenery | atmosphere | immersive | decor
    shows:
      about: Parades, live performances, characters and fireworks | How entertaining the performances are | Live entertainment
      words: show | parade | fireworks | performers | characters
    safety:
      about: Restraints, checks, supervision and security | Whether guests feel safe | Safety
      words: safe | harness | dangerous | security | first aid
    team_members:
      about: Ride operators, hosts and guest services | How friendly and helpful the staff are | Park staff
      words: staff | operator | guest services | friendly | rude
  reviews: |
    1 Eight hours. Three rides. {queues -3} 240 pounds for the privilege {value_for_money -3}
    5 the new launch coaster is INSANE, went on 6 times {rides +3} basically walk on all day {queues +3}
    3 Great coasters, soggy burgers {rides +2, food_and_drink -2}
    4 The pirate village feels like a film set, it even smells of gunpowder. {theming +3} More shade would be welcome. {other -1}
    1 My son's lap bar wasn't locked and they sent the train anyway. I held him in by his coat. {safety -3} Operator laughed when I told him. {team_members -3}
    5 Wat een sfeer, alles tot in detail afgewerkt. {theming +3} Wij komen zeker terug {day_out +2}
    2 Five of the big ones were down {rides -2} and not a penny off at the gate {value_for_money -2}
    4 Stay for the fireworks, trust me {shows +3}
    3 kids liked it, I survived {day_out +1}
    2 Peeling paint, faded dinosaurs with missing heads, it all feels a bit sad now. {theming -2} Staff try hard. {team_members +1}
    5 Lost our 5 year old for ten awful minutes. {} Their wristband system had her found and safe straight away {safety +3} and the host who sat with her was an angel {team_members +3}
    4 Annual pass pays for itself in two trips. {value_for_money +2} Noodle place is surprisingly decent {food_and_drink +1}
    2 Colas de dos horas y la gente colandose {queues -3} el espectáculo de magia bien, eso sí {shows +2}
    3 Parade is at 3 on the main street. {shows 0} Not much for teens to go on. {rides -1}
    1 Drove three hours for a birthday treat. {} Stung 20 for parking before we were even in. {value_for_money -2} Sign said 30 minutes, it was 95. {queues -2} Log flume broke down as we reached the front. {rides -2} Nuggets frozen in the middle. {food_and_drink -3} Stunt show called off. {shows -2} Guest services could not have cared less. {team_members -2} The gardens look pretty I suppose. {theming +1} Birthday ruined. {day_out -3}
    5 Best park we've done, and we have done a lot {day_out +3}
    4 Every harness is checked twice which helped this nervous mum, {safety +2} slows the line a little {queues -1}
    2 The "musical" was two students miming to a CD {shows -2}
    5 Acrobats were jaw dropping and every single worker had a smile {shows +3, team_members +2}
    3 It's been a rollercoaster of a year so we needed a break. {} Rides are ok, tickets on the steep side {rides +1, value_for_money -1}
    4 Tolle Achterbahnen, kurze Wartezeiten, {rides +3, queues +2} Pommes leider kalt {food_and_drink -1}
    1 Gangs of lads fighting by the dodgems and no security anywhere. {safety -3} We left at lunchtime, never again {day_out -3}
    2 Pay to get in, pay to skip, pay for a locker, surprised the air is free {value_for_money -2}
    5 Proper allergy menu and it was delicious, my daughter had her first ever waffle {food_and_drink +3}
    3 Toilets need attention. {other -2} Waits weren't too bad for August {queues +1}
    4 Rained all day {} and we still had a blast {day_out +2}
    1 moitié des attractions fermées, personnel odieux {rides -2, team_members -3}
    5 Halloween night decorations was amazing, like other world. {theming +3} Worth each cent {value_for_money +3}
ticket_seller:
  concepts:
    overall_experience:
      about: The ticket agency and buying from it in general | Whether the buyer would use them again | Overall experience
      words: seller | agency | recommend | experience
    booking_process:
      about: Website, online queue and checkout | How easy it is to buy tickets | Booking
      words: website | queue | checkout | booking | basket
    prices_and_fees:
      about: Ticket prices, mark-ups and service fees | How fair the total cost is | Cost
      words: price | fee | face value | expensive | charge
    ticket_delivery:
      about: E-tickets, posted tickets and transfers | Whether tickets arrive in good time | Getting the tickets
      words: arrived | delivery | e-ticket | download | post
    ticket_validity:
      about: Genuine tickets, barcodes and entry | Whether the tickets work at the gate | Getting in
      words: valid | fake | scanned | genuine | turned away
    seats:
      about: Seat choice, location and view | Whether the seats were as advertised | Seating
      words: seats | row | view | block | seat map
    refunds:
      about: Refunds, exchanges and money back | How cancellations and changes are made good | Refunds
      words: refund | exchange | money back | voucher | cancelled
    helpdesk:
      about: Customer service, chat and phone help | How well staff respond to problems | Support
      words: customer service | chat | bot | reply | helpful
  reviews: |
    1 Drove four hours with my daughter {} to be told at the door our barcodes had already been used. {ticket_validity -3} Emergency line rang out. {helpdesk -3}
    5 booked in a minute, on my phone straight away {booking_process +3, ticket_delivery +2}
    2 A service fee, a facility fee and a fee to print it on MY printer. {prices_and_fees -2}
    4 Cracking seats, {seats +3} bit nervy that the tickets only showed up the day before. {ticket_delivery -1}
    3 Easy site, steep prices {booking_process +2, prices_and_fees -2}
    5 Tour got cancelled {} and the money was back before I'd even asked, fees and all. {refunds +3}
    1 Tres horas de cola virtual y al pagar se cae la página. {booking_process -3} Vergonzoso. {overall_experience -3}
    2 Listed as clear view. We spent the night admiring a pillar. {seats -2}
    4 Was worried about resale but they scanned no problem. {ticket_validity +2} The band were unreal! {other +3}
    3 ok {overall_experience +1}
    1 Seven months and still no refund, {refunds -3} just a bot going in circles. {helpdesk -2}
    5 Picked the wrong date like an idiot, {} a real human answered and swapped it for free. {helpdesk +3, refunds +3}
    3 Bought four for my dad's 70th. {} They were in row M. {seats 0} Checkout timer is a little stressful {booking_process -1} and the total crept up at the end. {prices_and_fees -1} Envelope came in plenty of time {ticket_delivery +2} and we got in fine. {ticket_validity +1} Queue for the bar was a joke. {other -2} Might use again. {overall_experience +1}
    2 price jumped from 80 to 210 while it sat in my basket {prices_and_fees -3}
    4 Tickets kamen pünktlich, Gebühren im Rahmen. {ticket_delivery +2, prices_and_fees +1}
    1 They were delivered the morning AFTER the match. {ticket_delivery -3}
    5 My go to for theatre, never let me down. {overall_experience +3} Love seeing a photo from each seat before choosing. {seats +2, booking_process +2}
    2 We pay for sit together but got different blocks. {seats -2} Agent was polite but did nothing. {helpdesk -1}
    4 Cheaper than the box office, surprisingly {prices_and_fees +2}
    3 Only offered a voucher when the show moved, would have preferred cash. {refunds -1}
    1 Ingresso falso, fui barrado na entrada! {ticket_validity -3} Nunca mais. {overall_experience -3}
    5 face value, no hidden extras, front row {prices_and_fees +3, seats +3}
    2 Kicked out of the queue twice for being a robot. {booking_process -2} Now they spam me daily. {other -2}
    4 Download link was dead, {ticket_delivery -1} chat resent it within minutes. {helpdesk +2}
    1 Legalised touts. Steer clear. {overall_experience -3}
    3 Posti discreti, commissioni un po' alte. {seats +1, prices_and_fees -1}
    5 All genuine, straight through the turnstile, {ticket_validity +2} thanks guys {overall_experience +2}
    4 No complaints about the booking. {booking_process +2} Just let us exchange if we can't make it. {refunds -1}
vacuum_cleaner:
  concepts:
    owner_satisfaction:
      about: General verdict on the vacuum | Whether owners would buy it again | Satisfaction
      words: vacuum | hoover | machine | recommend
    pickup:
      about: Suction on carpets, hard floors and pet hair | How well it picks up dirt | Cleaning power
      words: suction | picks up | powerful | pet hair | crumbs
    handling:
      about: Weight, steering and reach | How easy it is to push and carry | Manoeuvrability
      words: light | heavy | steer | stairs | swivel
    noise:
      about: Motor sound and whine | How loud it is | Noise
      words: loud | quiet | noise | whine
    runtime:
      about: Battery life and recharging | How long it cleans on one charge | Run time
      words: battery | charge | minutes | runtime
    emptying:
      about: Bin, bags and filter upkeep | How easy it is to empty and clean out | Maintenance
      words: bin | empty | filter | bag | tangled
    attachments:
      about: Nozzles, brushes and extra tools | Whether the accessories are useful | Tools
      words: attachments | nozzle | crevice tool | accessories
    longevity:
      about: Breakdowns, cracks and lifespan | How long the machine lasts | Reliability
      words: broke | lasted | sturdy | flimsy | died
  reviews: |
    5 Horrified at what came out of a carpet I thought was clean. {pickup +3} Buy it. {owner_satisfaction +3}
    2 Eight minutes on max, then four hours on the wall {runtime -3}
    4 light and quiet, {handling +2, noise +2} bin is on the small side {emptying -1}
    1 Motor went up in smoke at 13 months. {longevity -3} Warranty is 12, naturally. {other -2}
    3 Strong suction, sounds like a jet taking off. {pickup +2, noise -2}
    5 Saugt super und ist dabei erstaunlich leise {pickup +3, noise +2}
    2 You have to pull the muck out with your fingers, and it puffs in your face. {emptying -2}
    4 Comes with three nozzles. {attachments 0} The mini brush is great for the car. {attachments +2}
    1 Just flicks the cat litter around the room. {pickup -3} This thing sucks, and not how it should {owner_satisfaction -3}
    3 ok for a small flat {owner_satisfaction +1}
    3 Maniable, mais l'autonomie est trop juste. {handling +2, runtime -2}
    5 Eleven years, two house moves, still going. {longevity +3}
    4 We have two labradors {} and a lot of stairs. {} Gets the fur in one pass, {pickup +3} does the whole house on a charge, {runtime +2} one click and the dirt drops out. {emptying +2} My wrist aches a bit by the end {handling -1} and the crevice tool could be longer. {attachments -1}
    2 Topples over at every corner and weighs a ton {handling -2}
    1 A los dos meses se partió el tubo. {longevity -3} Mala compra {owner_satisfaction -2}
    5 baby slept right through it!! {noise +3}
    2 None of the tools stay on, {attachments -2} and the filter clogs weekly. {emptying -2}
    4 The little light on the front is handy. {other +2} No trouble with crumbs or dust {pickup +2}
    5 Leggerissima e piena di accessori utili. {handling +3, attachments +2}
    3 Battery is adequate, plastic clips feel like they won't last {runtime +1, longevity -1}
    1 High pitched shriek that gives me a migraine. {noise -3} Returned. {owner_satisfaction -2}
    4 Ρουφάει καλά και αδειάζει εύκολα {pickup +2, emptying +2}
    2 Not a patch on my old one {owner_satisfaction -2}
    5 Glides under the sofa, I can do it one handed at 78 {handling +3} and it was on offer {other +1}
    2 Op tapijt doet ie bijna niks, {pickup -2} accu ook zo leeg. {runtime -2}
    3 cleans good {pickup +2} but every time i must cut hairs from the roller {emptying -2}
vet:
  concepts:
    owner_satisfaction:
      about: The veterinary practice overall, thanks, recommendation | How pleased the pet owner is in general | Overall verdict
      words: vets | practice | clinic | recommend
    clinical_skill:
      about: Diagnosis, surgery and recovery | Whether the animal gets the right treatment | Medical competence
      words: diagnosis | surgery | treatment | recovered | misdiagnosed
    animal_handling:
      about: Gentleness, patience and treats for pets | How kindly the animals are handled | Way with animals
      words: gentle | rough | treats | calm | handled
    compassion:
      about: Sympathy, tact and support for owners, end of life | How caring they are towards worried or grieving people | Empathy
      words: compassion | kind | sympathy | cold | caring
    cost:
      about: Consultation fees, medicine prices and estimates | How expensive the care is | Bills
      words: cost | bill | price | expensive | estimate
    availability:
      about: Appointments, emergencies, out of hours and waits | How quickly a pet can be seen | Getting seen
      words: appointment | emergency | out of hours | wait | same day
    explanations:
      about: Options, test results, updates and aftercare instructions | Whether owners are kept clearly informed | Communication
      words: explained | update | results | options | instructions
    facilities:
      about: Waiting room, kennels, equipment and cleanliness | How clean and well equipped the premises are | The premises
      words: waiting room | kennels | equipment | clean | smell
  reviews: |
    5 Biscuit ate a sock at midnight. {} They met us at the door in twenty minutes {availability +3} and the op went perfectly, he's already eyeing the laundry {clinical_skill +3}
    1 Handed me the card machine while my cat was still warm on the table. {compassion -3}
    3 Good vets, eye watering bills {clinical_skill +2, cost -2}
    4 Separate waiting area for cats is a great idea. {facilities +2} Usually running a little behind {availability -1}
    2 Had to ring four times for blood results {explanations -2} and then got a string of numbers with no meaning {explanations -2}
    5 Sehr liebevoller Umgang mit unserem Angsthund, {animal_handling +3} alles wurde verständlich erklärt. {explanations +2}
    1 Three visits, told it was arthritis. It was bone cancer and by then too late. {clinical_skill -3} I will never forgive this place {owner_satisfaction -3}
    4 vet sat on the floor with cheese until our rescue came to her {animal_handling +3} parking is tight {other -1}
    2 78 for tablets that are 12 online {cost -2}
    3 Annual boosters only so far. {clinical_skill 0} Seems alright {owner_satisfaction +1}
    5 They lit a candle, let us stay as long as we needed, and posted her paw print with a handwritten card. {compassion +3} Thank you from all of us {owner_satisfaction +3}
    1 Registered ten years, dog fitting on the kitchen floor, "nothing till Thursday" {availability -3}
    4 One of the few who really know rabbits. {clinical_skill +3} Building's a bit shabby {facilities -1}
    2 He scruffed her and pinned her down so hard she wet herself. {animal_handling -3} Price was reasonable {cost +1}
    5 Our old lab stopped eating in the spring. {} Seen the same morning. {availability +2} They have their own scanner so no referral needed {facilities +2} and found the splenic mass straight away. {clinical_skill +3} Laid out three options with pros and cons, {explanations +3} and a nurse made me tea while I fell apart. {compassion +3} It wasn't cheap. {cost -1} He's 14 now and still stealing toast. {clinical_skill +2} Wouldn't trust anyone else. {owner_satisfaction +3}
    3 Buenos con los animales, {animal_handling +2} pero siempre una hora de espera {availability -2}
    2 Place stinks of wee and he came home from the kennels with fleas {facilities -3}
    4 Spay came in under the estimate {cost +2} would have liked the aftercare written down {explanations -1}
    5 my dog drags me IN there, thats the review {animal_handling +3}
    1 Made to feel like a monster because I couldn't afford the MRI. {compassion -3} Since the takeover its all about money {cost -2, owner_satisfaction -2}
    3 Pet hate: a different locum every time. {other -1} Ear infection did clear up {clinical_skill +1}
    4 Wound opened a little after surgery, {clinical_skill -1} they saw him within the hour and didn't charge {availability +2, cost +2}
    2 Doctor was very hurry and not say what injection he give. {explanations -2} Parrot is still same sick {clinical_skill -2}
    5 Clinique impeccable, équipe très humaine {facilities +3, compassion +3}
    3 Modern and clean, rather brisk with a worried owner {facilities +2, compassion -1}
    1 wouldnt take a goldfish here {owner_satisfaction -3}
    4 Texted photos and updates all through her dental, {explanations +3} monthly health plan is decent value {cost +1}
    2 troppo caro per una visita di cinque minuti, {cost -2} non ci torno {owner_satisfaction -2}
video_game:
  concepts:
    recommendation:
      about: Verdict and general enjoyment | Whether the player recommends the game | The game overall
      words: game | recommend | masterpiece | avoid
    gameplay:
      about: Combat, puzzles and core mechanics | How fun the moment to moment play is | Gameplay
      words: gameplay | combat | mechanics | puzzles | repetitive
    graphics:
      about: Art style, textures and animation | How good the game looks | Graphics
      words: graphics | art | textures | animation | gorgeous
    stability:
      about: Bugs, crashes and frame rate | Whether it runs properly | Technical state
      words: bug | crash | fps | stutter | patch
    narrative:
      about: Story, characters and lore | How engaging the writing is | Story
      words: story | characters | lore | dialogue | ending
    monetisation:
      about: Price, DLC and microtransactions | Whether what you pay is fair | Cost
      words: price | DLC | microtransactions | paywall | sale
    multiplayer:
      about: Co-op, matchmaking and servers | How well playing with others works | Online play
      words: multiplayer | co-op | matchmaking | servers | cheaters
    difficulty:
      about: Challenge, learning curve and spikes | Whether it is too hard or too easy | Difficulty
      words: difficulty | hard | easy | challenge | unfair
    controls:
      about: Input, key bindings and controller support | How responsive it is to control | Controls
      words: controls | controller | keybinds | clunky | responsive
  reviews: |
    5 parrying never gets old {gameplay +3} tough but every death is ur own fault {difficulty +2} goty {recommendation +3}
    1 Corrupted my 60 hour save. {stability -3}
    2 Full price AND a battle pass AND a skin shop. How generous. {monetisation -3} Shooting feels decent. {gameplay +1}
    4 Lovely hand painted art and a sweet story. {graphics +2, narrative +2} Bit on the easy side. {difficulty -1}
    3 Fun with mates when the servers let you in {gameplay +2, multiplayer -1}
    3 You play a pest control guy who squashes bugs. {narrative 0} It's alright. {recommendation +1}
    1 Nur Cheater in jeder Lobby, {multiplayer -3} Finger weg {recommendation -3}
    4 Launch was rough but since the patch not one crash. {stability +2} Please let us rebind keys. {controls -1}
    2 go here, fetch ten pelts, come back, repeat till dead {gameplay -2}
    5 Costs less than a pizza and there's no shop in it. {monetisation +3} The soundtrack slaps too {other +3}
    3 I have about forty hours in, mostly on the handheld. {} The sunsets are jaw dropping {graphics +3} and I really cared about my crew. {narrative +2} Towns chug down to 20fps however, {stability -2} the horse steers like a fridge, {controls -2} and the third boss is a brick wall out of nowhere. {difficulty -2} Co-op is two players only. {multiplayer 0} Wait for a sale. {monetisation -1}
    5 peak {recommendation +3}
    2 Half a second between pressing jump and jumping. In a platformer. {controls -3} Cute sprites tho {graphics +1}
    4 Historia buenísima, {narrative +3} los gráficos cumplen sin más. {graphics +1}
    1 They cut the real ending out and sell it as DLC. {monetisation -3} Uninstalled. {recommendation -2}
    5 My brother lives overseas and we drop into each other's farms every night with zero lag {multiplayer +3}
    3 great puzzles forgettable plot {gameplay +2, narrative -1}
    2 Faces look like melted candles, {graphics -2} and I fell through the map twice. {stability -2}
    4 Tight controls, runs fine on my potato laptop. {controls +2, stability +2} Over in four hours sadly. {other -1}
    1 Fifteen minute queue to get matched against max level players {multiplayer -2} enemies one shot you from offscreen, total nonsense {difficulty -3}
    5 Играется на одном дыхании, {gameplay +3} ни одного бага не встретил. {stability +2}
    2 Skipped every cutscene after the first, nobody shuts up or says anything. {narrative -2} Hard to recommend. {recommendation -2}
    4 The assist sliders mean even I could finish it, at 67. {difficulty +2} Fair price. {monetisation +1}
    3 Played on a pad. {controls 0} Crafting is fine, {gameplay +1} textures a little dated {graphics -1}
    1 black screen on startup, {stability -3} support never answered {other -2}
    5 I stared at the credits in tears. {narrative +3} Go in blind, you won't regret it. {recommendation +3}
    3 Joli mais maniabilité pénible {graphics +2, controls -2}
    4 Swinging round the city is a blast and the pad does exactly what you tell it. {gameplay +3, controls +2} Lobbies getting a bit quiet. {multiplayer -1}
vpn:
  concepts:
    verdict:
      about: The service overall, recommendation | Whether users are happy with this VPN | Bottom line
      words: VPN | service | recommend | uninstalled
    speed:
      about: Bandwidth, ping, download rates | How fast browsing is when connected | Speed
      words: fast | slow | ping | Mbps | throttled
    stability:
      about: Dropouts, reconnects, failed connections | Whether the tunnel stays up | Connection reliability
      words: drops | disconnects | stable | reconnect | reliable
    privacy:
      about: Logging, leaks, audits, trackers | Whether it really keeps you private | Privacy
      words: privacy | logs | leak | audit | anonymous
    streaming_access:
      about: Geo-blocks, catch-up TV, proxy errors | Whether streaming sites work through it | Unblocking
      words: streaming | unblock | blocked | TV | region
    server_choice:
      about: Countries, cities, number of servers | How many locations are offered | Server locations
      words: servers | countries | locations | cities
    subscription:
      about: Price, renewal, cancelling and refunds | How fair the billing is | Billing
      words: price | renewal | refund | cancel | plan
  reviews: |
    5 I forget it's on. 480 down out of 500. {speed +3}
    1 Auto renewed at four times the price, no warning, refund refused. {subscription -3}
    2 Got it for one thing, watching the rugby from Spain. {} Proxy detected. Every time. {streaming_access -3}
    4 Audited no-logs and you can pay without an email. {privacy +3} Only one location in all of Africa though {server_choice -1}
    3 quick but flaky {speed +2, stability -2}
    1 My real IP showed on the first leak test. {privacy -3} Useless. {verdict -3}
    5 Stays connected from wifi to mobile to train tunnel {stability +3} and all my shows from home play {streaming_access +2}
    2 Brings back fond memories of dial-up {speed -2}
    4 Cheap, loads of countries. {subscription +2, server_choice +2}
    3 its ok i guess {verdict +1} app is ugly {other -1}
    2 Why does a privacy app contain five ad trackers {privacy -2}
    4 I'm a server in a restaurant and use the guest wifi on breaks. {} No drops so far. {stability +2} Install was quick too {other +2}
    3 On the two year plan. {subscription 0} Films work if you try three or four times {streaming_access -1}
    1 Spins on "connecting" forever {stability -3} and the cancel button is hidden like treasure {subscription -2}
    5 Tried four others before this one. {} Ping barely moves in games, {speed +2} I can pick by city, {server_choice +2} kill switch has never let anything slip, {privacy +2} and the price hasn't risen in years. {subscription +2} Eats a little battery. {other -1} Keeper. {verdict +3}
    2 They removed the only country I needed {server_choice -2}
    5 top vpn {verdict +3}
    4 Slows a bit evenings, {speed -1} hasn't been blocked by any channel yet {streaming_access +2}
    3 Trustworthy on logs, overpriced monthly. {privacy +2, subscription -2}
    1 Отваливается каждые пять минут, {stability -3} удалил. {verdict -2}
    5 Schnell, und die Mediathek läuft auch im Urlaub. {speed +2, streaming_access +2}
    2 Débit divisé par dix {speed -2} et reconduction en douce. {subscription -2}
    4 Servidores en casi todos los paises, {server_choice +2} alguna vez se corta. {stability -1}
    3 Prezzo buono, {subscription +2} sui log però restano vaghi. {privacy -1}
    5 Nog nooit een verbroken verbinding gehad. {stability +2} Aanrader! {verdict +3}
    1 Δεν ανοίγει ούτε ένα κανάλι από το εξωτερικό {streaming_access -3}
web_host:
  concepts:
    overall:
      about: The hosting company and its service in general | How happy the customer is with the host | General verdict
      words: host | hosting | provider | recommend
    uptime:
      about: Outages, downtime and server stability | Whether sites stay online | Reliability
      words: uptime | downtime | outage | offline | reliable
    site_speed:
      about: Page load times, latency and server performance | How fast hosted sites run | Speed
      words: speed | fast | slow | load time | performance
    tech_support:
      about: Tickets, live chat and support engineers | How quickly and ably the help desk solves problems | Support
      words: support | ticket | chat | agent | helpdesk
    pricing:
      about: Plan prices, renewals, add-on fees and billing | Whether hosting is worth what is charged | Cost
      words: price | renewal | cheap | fee | billing
    control_panel:
      about: Dashboard, settings and admin tools | How easy the hosting is to manage | The panel
      words: panel | dashboard | interface | installer | settings
    backups:
      about: Backups, snapshots and restores | Whether lost data can be recovered | Data recovery
      words: backup | restore | snapshot | data loss
    email_hosting:
      about: Mailboxes, webmail and spam filtering | Whether hosted email gets sent and received | Email
      words: email | mailbox | webmail | spam | bounce
  reviews: |
    1 Shop was down for the whole of our biggest sale weekend. {uptime -3} Ticket answered on Tuesday with a link to the FAQ. {tech_support -3}
    5 pages went from 4s to under 1 after moving here {site_speed +3}
    2 Hook you at 2 a month then renew at 14. {pricing -2} Servers are stable enough I suppose. {uptime +1}
    4 Clean dashboard, fair prices. {control_panel +2, pricing +2} Would like more than seven days of snapshots. {backups -1}
    3 does the job for a hobby blog {overall +1}
    5 I managed to wipe my own database at 2am. {} One click and last night's copy was back, {backups +3} and the chat guy stayed on till I'd checked everything. {tech_support +3}
    1 Хостинг ужасный, {overall -3} сайт падает каждый день, поддержка молчит. {uptime -3, tech_support -2}
    2 Half our invoices land in clients' junk because their mail IP is blacklisted {email_hosting -2}
    4 No outages in three years that I've noticed. {uptime +2} Webmail looks a bit ancient. {email_hosting -1}
    3 Cheap and sluggish. {pricing +2, site_speed -2}
    1 Disk failed and surprise, the "daily backups" didn't exist. {backups -3} Nine years of articles gone. {backups -3} Never again. {overall -3}
    5 Suporte nota dez, resolveram em cinco minutos. {tech_support +3} Recomendo! {overall +2}
    3 I look after about twenty sites for local charities. {} We're on the reseller plan, billed yearly. {pricing 0} Migration went smoothly {other +2} and load times are acceptable. {site_speed +1} But the new panel hides DNS under four menus, {control_panel -2} and you get a different answer from each agent. {tech_support -2} Undecided about staying. {overall 0}
    4 Fast replies from people who actually know Linux {tech_support +2}
    2 99.9% uptime? My monitor would like a word. {uptime -2}
    5 Even I could install a blog and I'm 74. {control_panel +3} Splendid firm. {overall +3}
    1 They are holding my domain hostage and won't give the transfer code. {other -3} Charged my card again after I cancelled {pricing -3}
    4 Had a short outage in May, {uptime -1} they emailed a full explanation and credited the month without asking. {tech_support +2, pricing +1}
    2 Admin pages take so long I make tea between clicks. {site_speed -2} Support is polite, to be fair. {tech_support +1}
    3 Preis ok, Oberfläche etwas unübersichtlich {pricing +1, control_panel -1}
    5 rock solid, blazing quick, zero complaints {uptime +3, site_speed +3, overall +2}
    2 Want your own files restored? That'll be 50 extra. {backups -2, pricing -2}
    4 Mailboxes was easy for setup and spam filter catch almost all. {email_hosting +2} Little bit expensive. {pricing -1}
    1 worst provider ive used {overall -3}
    3 Data centre is in my region. {} Speed's fine by day and dips in the evenings. {site_speed -1}
    5 We host a support group forum for carers. {} Front page of the news, 40x the traffic, never fell over. {uptime +3}
    2 La posta si blocca di continuo {email_hosting -2} e il pannello è un labirinto. {control_panel -2}
    4 Happy so far, {overall +2} nice that they run on renewable power. {other +1}
wedding_venue:
  concepts:
    overall_happiness:
      about: The wedding day and venue as a whole | How happy the couple or guests are with the choice | Overall feeling
      words: venue | wedding | perfect day | recommend
    setting:
      about: Grounds, views, buildings and decor | How beautiful the place is | Looks and surroundings
      words: grounds | view | barn | garden | beautiful
    coordination:
      about: Planner, emails, timings and organisation | How well the event is planned and run | Planning support
      words: coordinator | planner | organised | emails | schedule
    catering:
      about: Wedding breakfast, canapes, buffet and tastings | How good the food is | The meal
      words: food | menu | canapes | buffet | chef
    bar:
      about: Drinks, wine, cocktails and bar service | Whether guests can easily get a good drink | The bar
      words: bar | wine | drinks | cocktails | bartender
    cost:
      about: Packages, deposits, corkage and hidden charges | Whether the price is fair | Budget
      words: price | package | deposit | corkage | charge
    flexibility:
      about: Rules, curfews, own suppliers and changes | How willing they are to adapt to the couple's wishes | Accommodating requests
      words: flexible | rules | accommodating | allowed | curfew
    guest_rooms:
      about: Bridal suite, bedrooms and cottages | How good the overnight accommodation is | Places to sleep
      words: suite | bedroom | bed | overnight | cottage
  reviews: |
    5 Said our vows by the lake at sunset and it looked like a painting. {setting +3} Best day of our lives {overall_happiness +3}
    1 They double booked our date and told us five weeks before. {coordination -3} Still fighting for the deposit {cost -3}
    4 Guests are still talking about the lamb {catering +3} only gripe is music off at 11 {flexibility -1}
    2 Pretty barn, chaotic management. {setting +2, coordination -2}
    3 Attended as a guest. {} Half an hour to get a pint {bar -2} dinner was standard wedding chicken, fine {catering +1}
    5 Un domaine magnifique et une organisation sans faille. {setting +3, coordination +3} Merci pour tout ! {overall_happiness +3}
    2 Chairs extra. Linen extra. A fee to CUT THE CAKE. {cost -3}
    5 Dog as ring bearer? yes. Our own caterer? yes. Baraat with drummers? yes. They never once said no {flexibility +3}
    4 Honeymoon suite is huge with a gorgeous bath, {guest_rooms +3} the annex rooms are more basic {guest_rooms -1}
    1 Food ran out with three tables unserved, including my grandparents. {catering -3} I spent my reception crying in the loo. {overall_happiness -3}
    3 Four different planners in a year and we started from scratch with each. {coordination -2} Day itself turned out well enough {overall_happiness +1}
    5 midweek winter package was a steal {cost +3} and the mulled cider went down a storm {bar +2}
    2 No candles, no confetti, only their DJ, only their florist. Whose wedding is it? {flexibility -2}
    4 Location wunderschön, Buffet sehr gut, {setting +3, catering +2} Getränkepauschale happig {cost -1}
    5 We got engaged in 2022 and viewed eleven places. {} The walled garden sold it instantly. {setting +3} Our coordinator answered every daft question within the hour {coordination +3} and when it poured they happily moved everything indoors at ten minutes notice. {flexibility +3} Canapes were divine. {catering +3} Glasses never empty. {bar +2} Dance floor got a bit hot. {other -1} Slept like logs in the four poster. {guest_rooms +2} Book it, you won't regret it. {overall_happiness +3}
    1 Scaffolding over the whole front and a skip in every photo {setting -3} no one thought to mention it {coordination -2}
    3 The hall seats 120 and there are 14 bedrooms. {guest_rooms 0} Wine so-so, price about fair {bar -1, cost +1}
    4 lovely venue, would suggest to friends {overall_happiness +2}
    2 Mould in the bridal suite shower and no heating. {guest_rooms -3} Waiters were charming to be fair {other +2}
    5 They have set the bar very high for my other daughter's wedding! {overall_happiness +3}
    1 La cena llegó fría y la barra libre se acabó a la hora. {catering -3, bar -3} Con lo que pagamos!! {cost -2}
    4 Seating plan was muddled in the morning {coordination -1} but the manager had it sorted before anyone arrived. {coordination +2} No corkage, big plus {cost +2}
    3 Nice in photos, a bit tired up close. {setting -1} Taxis impossible out there {other -2}
    2 My father was in hospital and they refuse to move the date even one week. {flexibility -3} I cannot recommend. {overall_happiness -2}
    5 Vegan menu that the meat eaters raved about, plus cracking cocktails {catering +3, bar +3}
    3 vista splendida, camere cosi cosi {setting +3, guest_rooms -1}
    1 wish we had eloped {overall_happiness -3}
    4 Ran like clockwork. {coordination +3} Not the cheapest, {cost -1} but no regrets {overall_happiness +2}
wine:
  concepts:
    enjoyment:
      about: Verdict on the wine as a whole | Whether the drinker would buy it again | Overall liking
      words: wine | buy again | favourite | recommend
    aroma:
      about: Nose, bouquet and off smells | How the wine smells | Aroma
      words: nose | aroma | bouquet | smell
    flavour:
      about: Fruit, oak and depth of taste | How good it tastes | Flavour
      words: taste | flavour | fruit | oak | bland
    balance:
      about: Acidity, sweetness and alcohol | Whether it is in balance or too sweet, sharp or hot | Balance
      words: balanced | acidic | sweet | sharp | boozy
    mouthfeel:
      about: Body, tannins and bubbles | How it feels in the mouth | Texture
      words: body | tannins | smooth | thin | silky
    food_pairing:
      about: Matches with dishes | How well it goes with food | Pairing
      words: pairs | goes with | steak | cheese
    bottle_and_cork:
      about: Label, bottle and closure | Whether the packaging looks good and opens properly | Packaging
      words: cork | label | bottle | screw cap
    price_point:
      about: Price and value | Whether it is worth what it costs | Value for money
      words: price | bargain | overpriced | value
  reviews: |
    5 Violets and cedar leap out of the glass. {aroma +3} Pure velvet. {mouthfeel +3} Ordering a case {enjoyment +3}
    1 Smelt of wet dog, tasted worse. {aroma -3, flavour -3} Down the sink. {enjoyment -3}
    3 ok for a tuesday {enjoyment +1}
    4 Lots of juicy cherry for under a tenner {flavour +2, price_point +2}
    2 Like drinking syrup, couldn't manage a second glass. {balance -2} Pretty label {bottle_and_cork +1}
    5 Très beau nez, tanins soyeux, {aroma +3, mouthfeel +2} parfait sur un magret. {food_pairing +3}
    2 Cork crumbled into the neck {bottle_and_cork -2} and what's inside is watery. {mouthfeel -2}
    4 Really came alive next to the oysters. {food_pairing +3} A touch sharp on its own. {balance -1}
    3 Pleasant taste, not forty euros pleasant {flavour +1, price_point -2}
    2 Viel zu viel Säure, kaum Frucht. {balance -2, flavour -2}
    5 Our wedding wine and still our favourite {enjoyment +3}
    1 If you enjoy licking a burnt plank, this is for you {flavour -3}
    4 Opened the 2018 on Sunday, {} gave it an hour in the decanter. {} Nose is a little shy. {aroma -1} Layers of plum and spice, {flavour +2} carries its 15% with no heat at all, {balance +2} tannins still a bit grippy. {mouthfeel -1} Good with the lamb. {food_pairing +2}
    5 Fresco y equilibrado, y a ese precio un regalo {balance +2, price_point +3}
    3 Screw cap. {bottle_and_cork 0} Got completely lost beside a curry, {food_pairing -1} drinkable otherwise. {enjoyment +1}
    1 Fizz was gone in a minute, {mouthfeel -2} daylight robbery for this {price_point -3}
    4 Profumo intenso di agrumi, ottimo col pesce. {aroma +2, food_pairing +2}
    2 all alcohol burn, {balance -2} and a splitting head next day {other -2}
    5 Sweet of my neighbour to bring this round, {} it's delicious, like biting a ripe peach {flavour +3}
    3 Λίγο άτονο στη γεύση, {flavour -1} ωραίο μπουκάλι όμως. {bottle_and_cork +2}
    4 Handsome bottle with a wax seal, makes a good gift. {bottle_and_cork +2} Will get more {enjoyment +2}
    1 nope. undrinkable {enjoyment -3}
    2 Dries your mouth like cold tea and made the fish taste of metal. {mouthfeel -2, food_pairing -2}
    1 Пахнет ацетоном, {aroma -3} больше не куплю. {enjoyment -2}
    5 Not too dry, not too sweet, spot on. {balance +3} Came next day too {other +2}
    3 smells nicer than it tastes {aroma +1, flavour -1}
zoo_park:
  concepts:
    day_out:
      about: The visit as a whole | How much people enjoyed their day at the zoo | General impression
      words: zoo | visit | day out | recommend
    animal_viewing:
      about: Range of species and chances to see them | Whether there are plenty of animals on show | Animals to see
      words: animals | species | see | empty | variety
    animal_welfare:
      about: Enclosure size, health and care of the animals | Whether the animals seem well looked after | Welfare
      words: enclosure | cage | cared for | healthy | pacing
    education:
      about: Keeper talks, shows and information boards | How much visitors learn | Talks and information
      words: talk | show | informative | learn | boards
    getting_around:
      about: Paths, maps, signposts and wheelchair access | How easy the park is to walk around | Layout
      words: paths | map | layout | wheelchair | signposted
    catering:
      about: Cafes, kiosks and ice cream | How good the food and drink for visitors is | Refreshments
      words: cafe | food | coffee | kiosk
    admission_cost:
      about: Tickets, memberships and discounts | Whether entry is worth the price | Ticket price
      words: ticket | entry | price | membership | expensive
  reviews: |
    1 The bear paced the same three metres of concrete the entire time. Heartbreaking. {animal_welfare -3} Close it down. {day_out -3}
    5 Eye to eye with a giraffe! {animal_viewing +3} My daughter says best birthday ever {day_out +3}
    2 Lovely collection of bushes. Apparently there are animals behind them {animal_viewing -2}
    4 roomy enclosures and interesting talks, {animal_welfare +2, education +2} bring a picnic cos the cafe is poor {catering -2}
    3 Nice enough {day_out +1} but a family ticket shouldn't cost a week's shopping. {admission_cost -2}
    5 Viele Arten, und die Tiere wirken gesund und gut gepflegt. {animal_viewing +2, animal_welfare +2}
    2 Pushing mum's wheelchair up gravel slopes nearly finished me off. {getting_around -2} No carer discount either {admission_cost -1}
    4 Penguins get their food at 11 and 3. {} The keeper answered every one of my son's questions, learned loads. {education +3}
    3 cold chips, cute otters {catering -2, animal_viewing +2}
    1 Carisimo y la mitad de los recintos vacios {admission_cost -3, animal_viewing -2}
    5 Annual pass pays for itself in two trips. {admission_cost +2} We love it here {day_out +3}
    3 Got there at ten on a bank holiday. {} Parking was chaos. {other -2} The map bears no relation to the paths, {getting_around -2} so we missed the lions. {} Reptile house had lots in it, {animal_viewing +2} although the tanks seemed on the small side. {animal_welfare -1} Coffee was passable. {catering +1}
    4 One flat loop, easy with a buggy {getting_around +2}
    2 Panneaux illisibles, on n'apprend rien. {education -2} Visite décevante. {day_out -2}
    5 You can tell the rescued chimps are adored, so much to climb and do {animal_welfare +3}
    1 green water, bald parrots, flies everywhere {animal_welfare -3} and I paid 30 for that {admission_cost -2}
    4 Surprisingly tasty pizza by the lake. {catering +2} A few more signposts wouldn't hurt. {getting_around -1}
    3 ok for a couple of hours {day_out +1}
    5 Bellissimo parco, {day_out +3} lo spettacolo dei rapaci è davvero istruttivo {education +3}
    2 Both talks cancelled and the tropical house shut. {education -2, animal_viewing -2} Gate staff were polite about it {other +1}
    4 Not big but you see everything up close, and entry is fair. {animal_viewing +2, admission_cost +1}
    1 Τα ζώα σε μικροσκοπικά κλουβιά, ντροπή. {animal_welfare -3}
    5 Brilliant playground, {other +3} can't fault the day {day_out +3}
    2 Only one kiosk open and it had run out of sandwiches by noon {catering -2}
    3 Veel dieren, {animal_viewing +2} maar je loopt steeds verkeerd. {getting_around -2}
    4 Tickets were booked online. {admission_cost 0} Well worth a visit even in drizzle {day_out +2}
