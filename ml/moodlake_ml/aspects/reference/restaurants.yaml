# What diners write about. Every description, example and keyword is model-written.
subject: restaurant
reviewer: diner
target: satisfaction
concepts:
  food:
    description: The taste, freshness, portions and choice of the food
    examples: [the food, the dishes were delicious, the meal was bland and overcooked,
      small portions, a varied menu, fresh fish and seafood, the steak and the chicken,
      the pizza and the pasta, sushi and noodles, the starters and the desserts]
    keywords: [food, dish, dishes, menu, delicious, tasty, bland, portions, dessert, flavor, flavour]
  drinks:
    description: The wine, beer, cocktails, coffee and other drinks
    examples: [the drinks, a good wine list, the cocktails were weak, the choice of beers,
      coffee and tea]
    keywords: [drinks, drink, wine, wines, beer, beers, cocktail, cocktails]
  service:
    description: The speed, manners and attentiveness of the staff
    examples: [the service, friendly and attentive staff, our waiter was rude,
      we waited a long time to be served, they got our order wrong, the manager came over,
      we were seated straight away]
    keywords: [service, staff, waiter, waiters, waitress, server, servers, hostess, manager, rude,
      attentive]
  ambience:
    description: The atmosphere, decor, music, noise and seating
    examples: [the atmosphere, a cosy and romantic dining room, stylish decor, the music was too loud,
      crowded with the tables close together, seating in the garden]
    keywords: [atmosphere, ambience, ambiance, decor, music, cozy, cosy, romantic, vibe, noisy]
  price:
    description: The prices and value for money
    examples: [the prices, good value for money, too expensive for what you get, a cheap meal,
      the bill was high]
    keywords: [price, prices, priced, value, expensive, inexpensive, overpriced, pricey, cheap, money]
  location:
    description: Where the restaurant is, its view, and how easy it is to reach
    examples: [the location, easy to get to, hard to find, a view over the water, parking nearby]
    keywords: [location, located, view]
  satisfaction:
    description: The diner's overall verdict on the visit
    examples: [a great restaurant, a terrible restaurant, we enjoyed our evening, I will be back,
      I would not recommend this place, we came here with friends, I have been here many times,
      highly recommended]
