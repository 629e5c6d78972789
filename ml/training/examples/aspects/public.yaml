# Concepts for the public labelled sets. Every description and word is model-written.
# `categories` is a pattern for the set's own labels. A set may be seen through several lists of concepts.
hotel reviews:
  file: roast
  domain: hotels
  shipped: hotels
  weight: 5
  concepts:
    satisfaction: {categories: ^hotel$}
    cleanliness: {categories: cleanliness}
    staff: {categories: service}
    location: {categories: location}
    breakfast: {categories: 'food drinks (?!prices)'}
    value: {categories: (hotel|rooms) prices}
    comfort: {categories: '^rooms(?! (cleanliness|prices))|hotel comfort'}
    amenities: {categories: '^(facilities|room amenities)(?! cleanliness)'}
budget hotels:
  file: hoasa
  domain: hotels
  weight: 1
  concepts:
    satisfaction: {categories: overall, about: How pleased the guest is overall | The verdict on the hotel}
    cleanliness: {categories: cleanliness, about: How clean the room is | Dirt and housekeeping, words: clean | dirty | dust}
    linen: {categories: linen, about: 'Sheets, towels, pillows and blankets | The bed linen', words: sheets | towel | blanket}
    service: {categories: service, about: The staff and their service | How guests are treated, words: staff | reception | service}
    air_conditioning: {categories: air, about: Whether the room's cooling works | The air conditioner, words: ac | cold | aircon}
    hot_water: {categories: water, about: Hot water in the shower | Whether the water heater works, words: heater | shower}
    smell: {categories: smell, about: How the room smells | Odours and smoke, words: smell | stink | musty}
    wifi: {categories: wifi, about: The internet connection | How well the wifi works, words: wifi | internet | signal}
    television: {categories: television, about: The TV and its channels | Whether the television works, words: tv | channel | remote}
    breakfast: {categories: breakfast, about: The morning meal | Breakfast and its choice, words: breakfast | buffet}
restaurant sentences:
  file: mams
  domain: restaurants
  shipped: restaurants
  weight: 0.7
  concepts:
    satisfaction: {categories: overall}
    food: {categories: food|menu}
    service: {categories: staff|service}
    ambience: {categories: ambience|place}
    price: {categories: price}
restaurant reviews:
  file: cebab
  weight: 3
  concepts:
    satisfaction: {categories: overall, about: How pleased the diner is overall | The verdict on the restaurant}
    food: {categories: food, about: 'The food and drink | Dishes, their taste and portions | Quality of the meal', words: food | tasty | dish | bland}
    service: {categories: service, about: 'The staff and the service | Waiters, and how guests are looked after', words: waiter | service | staff}
    ambience: {categories: ambience, about: The atmosphere and decor | The look and feel of the dining room, words: decor | atmosphere | cosy}
    noise: {categories: noise, about: How loud or quiet it is | The noise level, words: loud | quiet | noisy}
laptop parts:
  file: mabsa
  domain: laptops
  weight: 2.5
  concepts:
    satisfaction: {categories: ^laptop$, about: The buyer's verdict on the laptop | How pleased the owner is overall}
    battery: {categories: battery|power, about: Battery life and charging | How long it runs on a charge | The battery and the charger, words: battery | charge | hours}
    screen: {categories: display, about: 'The display | Brightness, colours and sharpness of the screen', words: screen | display | resolution}
    keyboard: {categories: keyboard, about: The keys and what typing feels like | Keyboard, words: keyboard | keys | typing}
    software: {categories: software|operating, about: The operating system and programs | Apps and software, words: software | apps | install}
    sound_and_camera: {categories: multimedia, about: 'Speakers, microphone and webcam | Audio and video hardware', words: speakers | sound | webcam}
    support: {categories: support|warranty, about: Customer service and the warranty | Help from the maker when something breaks, words: support | warranty | repair}
    price: {categories: price, about: What it costs | Price and value for money, words: price | cheap | money | deal}
    portability: {categories: portability, about: How easy it is to carry around | Portability, words: portable | carry | travel}
    storage: {categories: memory|disc, about: 'Memory and disk space | RAM, SSD and hard drive', words: ram | ssd | storage}
    shipping: {categories: shipping, about: Delivery and packaging | How it arrived, words: shipping | arrived | box}
laptop qualities:
  file: mabsa
  domain: laptops
  weight: 1
  concepts:
    overall: {categories: ^laptop$, about: The overall opinion of the product | Satisfaction with the computer}
    performance: {categories: performance, about: How well and how fast things work | Speed and operation, words: fast | slow | works | freezes}
    design: {categories: design, about: 'Look, size, weight and features | The design', words: light | sleek | looks | size}
    usability: {categories: usability, about: How easy it is to set up and use | Ease of use, words: easy | intuitive | setup}
    value: {categories: price, about: Whether it is worth the money | The cost, words: price | worth | expensive}
phone purchases:
  file: mabsa
  domain: phones
  weight: 3.5
  concepts:
    satisfaction: {categories: overall|buyer attitude, about: How pleased the buyer is overall | The verdict on the purchase}
    delivery_time: {categories: logistics speed|service shipping, about: How quickly the order came | Shipping speed and delays, words: arrived | delivery | days | late}
    packaging: {categories: packaging|damaged, about: The packaging and the state that it arrived in | Whether the parcel came whole and well packed, words: packed | box | damaged | sealed}
    seller: {categories: 'seller service (?!shipping)|after sales', about: 'The seller, their replies and their help | Customer service and returns', words: seller | reply | refund}
    price: {categories: ^price, about: The price | Cost and value for money, words: price | money | cheap}
    camera: {categories: camera|shooting, about: Photos and video | How good the camera is, words: camera | photos | pictures}
    battery: {categories: battery, about: 'How long the battery lasts, and charging | Battery life', words: battery | charge | lasts}
    screen: {categories: ^screen, about: The display | Size and sharpness of the screen, words: screen | display}
    accessories: {categories: product accessories|giveaways, about: 'Cases, chargers, cables and free gifts | The extras in the box', words: case | charger | earphones | gift}
    signal: {categories: signal|connect, about: 'Reception, wifi and bluetooth | How well it connects', words: signal | network | sim}
    sound: {categories: audio, about: The speaker and call audio | How it sounds, words: sound | speaker | volume}
    looks: {categories: appearance, about: 'Its design, colour, size and weight | How it looks and feels in the hand', words: beautiful | colour | light | design}
phone reviews:
  file: roast
  domain: phones
  weight: 1.5
  concepts:
    satisfaction: {categories: ^phone$, about: The owner's verdict on the phone | Overall satisfaction}
    battery: {categories: battery, about: Battery life and charging speed | How long a charge lasts, words: battery | backup | charging}
    camera: {categories: camera, about: The cameras and their pictures | Photo quality, words: camera | selfie | photos}
    display: {categories: display, about: The screen | Brightness and colours of the display, words: display | screen | brightness}
    speed: {categories: processor|phone performance, about: 'Performance, lag and heating | How fast and smooth it runs', words: performance | lag | processor | gaming}
    price: {categories: price, about: Value for money | What it costs, words: price | budget | money}
    software: {categories: software|operating, about: 'The interface, updates and built-in apps | The operating system', words: ui | update | bloatware}
    design: {categories: phone design, about: 'Looks, weight and features | The design of the handset', words: design | look | weight}
lecture videos:
  file: mabsa
  domain: lecture videos
  weight: 1.2
  concepts:
    satisfaction: {categories: general feedback, about: The viewer's verdict on the series | How much the viewer liked it}
    teacher: {categories: instructor, about: The professor and how well they explain | The person who teaches, words: professor | teacher | he | explains}
    subject: {categories: mathematical, about: 'The mathematics: theorems, proofs and formulas | The ideas being taught', words: matrix | proof | equation}
    recording: {categories: setup, about: 'The sound, the camera and the blackboard | How it was filmed', words: audio | camera | chalk | board}
goods:
  file: dmaste
  weight: 1
  concepts:
    satisfaction: {categories: overall, about: How pleased the buyer is with the product | The overall verdict}
    price: {categories: 'pric|value|cost|deal|money', about: The price | Whether it is worth what it costs, words: price | value | cheap}
    delivery: {categories: 'ship|deliver|arriv|packag|receiv', about: Shipping and packaging | How it arrived, words: shipping | arrived | packed}
    scent: {categories: 'smell|scent|fragrance|odor', about: How it smells | The fragrance, words: smell | scent}
    sound: {categories: 'sound|tone|bass|audio', about: How it sounds | Audio quality, words: sound | tone | bass}
    fit: {categories: '\bfit|siz', about: Size and fit | Whether it is the right size, words: fit | size | tight}
    looks: {categories: 'color|look|style|design', about: 'Colour, style and design | How it looks', words: colour | looks | pretty}
cars:
  file: casa
  domain: cars
  weight: 0.3
  concepts:
    satisfaction: {categories: overall, about: The owner's verdict on the car}
    engine: {categories: engine, about: The engine and its power | How the motor runs, words: engine | power}
    price: {categories: price, about: What it costs | The price, words: price | cheap | expensive}
    economy: {categories: fuel, about: Fuel consumption | How much petrol it uses, words: fuel | thirsty | economical}
    servicing: {categories: service, about: The dealer and the workshop | After-sales service, words: service | dealer}
neighbourhoods:
  file: sentihood
  domain: neighbourhoods
  weight: 0.7
  concepts:
    satisfaction: {categories: overall|living, about: The resident's verdict on the area | Whether it is a good place to live}
    cost: {categories: price, about: Rents and house prices | How affordable it is, words: rent | cheap | expensive}
    transport: {categories: transit, about: 'Trains, buses and the distance to the centre | How well connected it is', words: tube | commute | central}
    safety: {categories: safety, about: Crime and safety | How safe the streets feel, words: safe | crime | rough}
    shopping: {categories: shopping, about: Shops and markets | Where to buy things, words: shops | market}
    nightlife: {categories: nightlife, about: 'Bars, pubs and clubs | Going out at night', words: bars | clubs | pubs}
    diversity: {categories: multicultural, about: The mix of cultures | How multicultural it is, words: diverse | community}
    greenery: {categories: green, about: Parks and nature | How green it is, words: park | leafy | river}
    dining: {categories: dining, about: Restaurants and cafes | Places to eat, words: restaurants | food | cafes}
