# Model-written phrases that the sample is assembled from. {who} is a company, {where} a place.
places: [the northern coast, the delta, the capital, overseas markets, the border region, the islands,
  the eastern hub, the lake district, the southern corridor, the highlands]
fear:
  - Fears grow for {who} as a hurricane threatens {where}
  - '{who} warns of shortages after sanctions reach {where}'
  - Panic over {who} spreads as a crisis grips {where}
  - Investors worry that new tariffs put {who} at risk in {where}
  - '{who} rattled by turmoil in {where}'
  - An outbreak in {where} disrupts {who}, and concerns mount
  - Alarm at {who} as a shutdown looms in {where}
  - Traders nervous about {who} amid unrest in {where}
other:
  - '{who} soars on a bumper quarter in {where}'
  - Shareholders cheer as {who} wins a contract in {where}
  - '{who} rebounds, with sales thriving in {where}'
  - '{who} signs a partnership covering {where}'
  - Regulators approve the {who} terminal in {where}
  - '{who} plans to open offices in {where}'
  - Analysts expect {who} to expand in {where}
  - '{who} slumps after a disappointing season in {where}'
  - Layoffs and weak orders weigh on {who} in {where}
  - Customers in {where} sue {who} over late deliveries
  - Bribery scandal touches a {who} unit in {where}
  - '{who} stuns rivals with a sudden move into {where}'
  - '{who} names a new director for {where}'
  - '{who} holds its annual meeting in {where}'
pair:
  - '{who} agree on a joint venture in {where}'
  - '{who} celebrate a joint success in {where}'
  - '{who} plan a shared site in {where}'
quake:
  - Earthquake halts chip plants in Taiwan
  - UPDATE 1-Earthquake halts chip plants in Taiwan
  - Taipei warns of a semiconductor shortage after the quake
recall:
  - Vexmoor recalls its flagship tablet after battery fires
  - Regulators open a safety probe into Vexmoor batteries
  - Retailers pull Vexmoor tablets from their shelves
untracked:
  - Spring festival draws crowds to {where}
  - New ferry timetable announced for {where}
  - Library hours extended in {where}
hotels: [Hotel Marrowgate, The Quillfeather Inn, Brisenna Harbour House, Villa Ostrelle,
  The Tamberlow, Fennimoor Lodge]
# Each of these is said at one hotel, for some weeks.
faults:
  elevator: [The elevator was broken, The elevator never worked, The elevator was out of order]
  hot_water: [There was no hot water in the shower, The shower had no hot water]
# For each driver, what a pleased guest says and what a displeased one does.
reviews:
  staff:
    - [The staff were wonderfully kind, Friendly and attentive service all week,
       Our concierge was a great help, The receptionist was lovely and so helpful]
    - [The staff were rude to us, Service was slow and careless,
       The manager ignored our complaint, The receptionist was unhelpful and cold]
  comfort:
    - [The bed was very comfortable, We loved our spacious room, Excellent pillows and a great mattress]
    - [The mattress was lumpy and uncomfortable, Our room was cramped and gloomy, An awful sagging bed]
  value:
    - [Great value for money, The price was a pleasant surprise, An excellent bargain at that rate]
    - [Badly overpriced, Far too expensive for what you get, The hidden fees were annoying]
  cleanliness:
    - [Everything was beautifully clean, Spotless from top to bottom, Perfect cleanliness]
    - [The carpet was filthy, Disgusting stains on the towels, Dirty corners and dust everywhere]
  location:
    - [A superb location, Perfectly situated for the sights, We loved the lively neighbourhood]
    - [A poor location far from everything, The neighbourhood felt unsafe, An awkward location for walking]
  breakfast:
    - [Breakfast was delicious, A wonderful breakfast buffet, Great food every morning]
    - [Breakfast was stale and tasteless, A miserable breakfast buffet, The food was awful]
  noise:
    - [Wonderfully quiet at night, Peaceful and quiet, Excellent soundproofing]
    - [Terribly noisy at night, Loud traffic ruined our sleep, Horrible noise through the walls]
  amenities:
    - [A lovely pool and spa, The gym was excellent, Fast and free wifi]
    - [The wifi was useless, The pool was a disappointment, The gym was shabby]
  check_in:
    - [Check-in was quick and easy, A pleasantly smooth check-in, They kindly allowed a late checkout]
    - [Check-in was a painful wait, A chaotic check-in, Checkout was a frustrating mess]
# From the least satisfied guest to the most.
verdicts:
  - [A terrible stay. Never again, We hated it. I would not recommend this place]
  - [A disappointing stay, Not a good trip overall]
  - [We stayed for two nights, We came for a family visit]
  - [A good stay overall, We enjoyed our visit]
  - [A wonderful stay. We would love to return, A fantastic hotel. Highly recommended]
