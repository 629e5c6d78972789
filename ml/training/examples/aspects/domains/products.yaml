# Model-written. `tuned_examples.py` describes the format.
phone:
  satisfaction:
    about: How pleased the buyer is overall
    nouns: phone | purchase | device | product
    good: I bought a second one for my wife | best phone I have owned | I should have switched years ago | no regrets | it does what it says
    bad: it is going back tomorrow | I miss my old one | an expensive paperweight | I returned it | it now lives in a drawer
    none: I got it for my birthday | I upgraded from an older model | I have had it for two months | I chose the blue one
  battery:
    about: Battery life and charging
    nouns: battery | battery life | charger
    good: it lasts two full days | still at 60% at bedtime | full in half an hour | I forget when I last charged it
    bad: dead by lunchtime | I have to charge it three times a day | it drains overnight | takes five hours to charge | it stopped holding a charge | great battery if you only need an hour
  screen:
    about: The display
    nouns: screen | display | touchscreen
    good: readable in full sun | the colours pop | bright and sharp
    bad: a green line appeared after a week | I cannot see it outdoors | it scratches if you look at it
    fact: it has a six inch screen
  camera:
    about: Photos and video
    nouns: camera | photos | zoom
    good: I leave my real camera at home now | night shots come out clear
    bad: every picture is blurry | it cannot focus up close | faces look like paintings
  calls:
    about: Reception and call quality
    nouns: reception | signal | microphone
    good: I get a signal in the basement | callers hear me clearly
    bad: it drops calls daily | people say I sound underwater | one bar where others have four
headphones:
  overall:
    about: The listener's verdict
    nouns: headphones | earbuds | pair
    good: I wear them all day | blown away
    bad: sent them back | straight in the bin
    none: I use them on my commute | these were a gift
  sound:
    about: Audio quality, bass and volume
    nouns: sound | bass | audio | noise cancelling
    good: I hear details I never noticed | deep bass with no distortion | they get really loud | they block out the whole train
    bad: like listening through a tin can | there is a constant hiss | no bass to speak of | too quiet even at full volume
  fit:
    about: Comfort and fit
    nouns: fit | ear pads | headband
    good: I forget I have them on | they stay put when I run | light as a feather
    bad: my ears ache after twenty minutes | they fall out when I chew | they clamp like a vice
  connection:
    about: Bluetooth pairing and range
    nouns: bluetooth | pairing | range
    good: paired first time | I can go to the garden without losing it
    bad: it cuts out in my pocket | the left one keeps disconnecting | I have to pair again each day
  durability:
    about: Build quality and how long they last
    nouns: build quality | hinge | materials | construction
    good: they survived the washing machine | three years and still going | built like a tank | they do not feel cheap
    bad: one side died after a month | the hinge snapped | this is my third replacement | they feel cheap and plasticky | lasted a whole nine days
clothing:
  satisfaction:
    about: Whether the shopper likes the item
    nouns: dress | jacket | shirt | jeans | item
    good: I ordered it in two more colours | I live in it | I get compliments every time
    bad: off to the charity shop | I will never wear it | returned
    none: I bought it for a party | I am five foot six | I usually wear it with boots
  size:
    about: Sizing and fit
    nouns: fit | sizing | cut
    good: true to size | fits like a glove | long enough for once
    bad: runs two sizes small | I could not get it over my head | it hangs like a sack | the sleeves end at my elbows | too tight across the chest
    fact: I ordered a medium
  fabric:
    about: The material and stitching
    nouns: fabric | material | stitching | zip
    good: soft and thick | still like new after twenty washes | it does not crease
    bad: completely see through | it shrank in the first wash | a seam split on day one | it itches | it started pilling right away
  look:
    about: Colour and style
    nouns: colour | style | pattern
    good: just like the picture | even prettier in person
    bad: the red is really orange | it looks like a costume | nothing like the photo
  returns:
    about: Returns, exchanges and refunds
    nouns: returns process | refund policy | exchange
    good: they swapped it with no questions | refunded before I had even posted it
    bad: I had to pay to send it back | six weeks and no refund | they only offer store credit
snacks:
  satisfaction:
    about: How much the buyer likes the product
    nouns: product | brand | stuff | snack
    good: I always keep some in the cupboard | the box was gone in a day | I am hooked | ordering more right now | my kids beg for these
    bad: I threw the rest away | I will stick with my usual brand | now I am stuck with eleven more boxes | I could not give them away
    none: I take them to work | I saw them on a cooking show | I bought the twelve pack | my sister told me about these | I mix it into yoghurt
  taste:
    about: Flavour and texture
    nouns: taste | flavour | texture | aroma
    good: just the right amount of salt | not too sweet | crunchy and rich | tastes homemade | no aftertaste | you would never guess it is sugar free | smooth and never bitter | yummy
    bad: tastes like cardboard | I spat it out | way too salty | it leaves a chemical aftertaste | hard as a rock | I could not taste any lemon | weak and watery | sickly sweet | it made me gag
  freshness:
    about: Freshness and shelf life
    nouns: freshness
    good: the date was a year away | it smelled just roasted | it keeps for weeks
    bad: it expired last month | stale on opening | the nuts were rancid | there was mould on two of them
  ingredients:
    about: Ingredients and nutrition
    nouns: ingredients | nutrition
    good: only three ingredients and all natural | lots of protein and little sugar | no additives | safe for my gluten allergy
    bad: the first ingredient is corn syrup | loaded with sodium | they changed the recipe and added palm oil | it upset my stomach
  packaging:
    about: The box, bag or jar
    nouns: packaging | bag | box | lid | container
    good: the bag reseals | each jar was wrapped with care | handy single portions
    bad: the cans were all dented | the bag is half air | it leaked all over the box | you need scissors and patience to open it | they arrived as crumbs
  cost:
    about: Price and value for money
    nouns: price | value | deal
    good: much cheaper than the supermarket | a bargain in bulk | a little goes a long way
    bad: twice what my local shop charges | the pack shrank and the price did not | too dear to buy often
  shipping:
    about: Delivery and the seller
    nouns: shipping | delivery | seller
    good: it came the next day | arrived ahead of time | free and fast delivery
    bad: it took five weeks to get here | they sent the wrong flavour | I ordered six and got four | the parcel never came
appliance:
  overall:
    about: The owner's opinion of the machine
    nouns: machine | vacuum | blender | unit | appliance
    good: I wonder how I managed without it | I use it daily | it earns its place on the counter
    bad: a piece of junk | buy another make | it went to the tip
    none: it replaces a ten year old model | we have two cats | I read a lot of reviews first
  performance:
    about: How well it does its job
    nouns: suction | motor | power | performance
    good: it picks up everything in one pass | it crushes ice in seconds | works like a charm | it heats evenly
    bad: it just pushes the dirt around | it leaves lumps | it overheats and shuts off | it struggles with a banana | it does not do what it claims
  loudness:
    about: How much noise it makes
    nouns: noise level
    good: I can run it while the baby sleeps | whisper quiet
    bad: sounds like a jet engine | it rattles and whines | the whole street knows when I use it
  upkeep:
    about: Cleaning and maintenance
    nouns: filter | cleanup
    good: everything goes in the dishwasher | it rinses clean in seconds
    bad: it takes longer to wash than to use | it clogs constantly | food gets trapped under the blade
  warranty:
    about: Repairs and the guarantee
    nouns: warranty | repair service
    good: they sent a new one within days | the part was replaced for free
    bad: it died a week after the warranty ended | they refused to cover it | it has been at the repair shop since March
furniture:
  satisfaction:
    about: Overall opinion of the piece
    nouns: desk | sofa | bookcase | chair
    good: just what the room needed | we ordered the matching table
    bad: firewood | I regret buying it
    none: it is for the spare room | we just moved house
  assembly:
    about: Putting it together, and the instructions
    nouns: assembly | instructions | diagrams
    good: up in fifteen minutes on my own | every part was labelled | the steps are easy to follow
    bad: the holes did not line up | four screws were missing | it took two of us six hours | the diagrams make no sense | step five contradicts step three
  sturdiness:
    about: Strength and stability
    nouns: frame | legs | wood
    good: no wobble at all | solid and heavy | it takes the kids jumping on it
    bad: it sways when I type | the shelves bowed in a week | a leg came off
  finish:
    about: Appearance and surface
    nouns: finish | paint | upholstery
    good: it looks far dearer than it was | not a mark on it
    bad: the veneer is peeling | it came chipped | the doors are two different shades
skin care:
  overall:
    about: The user's verdict on the product
    nouns: cream | serum | shampoo | product
    good: my holy grail | I am on my fifth bottle
    bad: not for me | I do not get the hype
    none: I have dry skin | I apply it at night
  results:
    about: Whether it works
    nouns: results | effect
    good: my spots cleared in two weeks | the redness is gone | no more frizz | it got rid of my terrible dandruff | the pain went away
    bad: no difference after three months | it did nothing | my hair is drier than before
  side_effects:
    about: Irritation and other reactions
    nouns: formula
    good: it does not sting | no breakouts | gentle on my eczema
    bad: my face came up in a rash | it burns | I broke out the next day
  scent:
    about: How it smells
    nouns: scent | smell | fragrance
    good: a light hint of orange | it smells divine
    bad: it smells like floor cleaner | the perfume gave me a headache
book:
  satisfaction:
    about: How much the reader enjoyed the book
    nouns: book | novel | read
    good: I stayed up until three to finish it | I did not want it to end | I have bought copies for all my friends | it changed how I see things | it made me cry in the best way
    bad: I gave up halfway | I kept waiting for it to get good | a cure for insomnia | I got nothing out of it | not what the cover promised
    none: we read it for our book club | it is set in Lisbon | this is the second in the series
  plot:
    about: The story and its pacing
    nouns: plot | story | ending | pacing
    good: I never saw the twist coming | not a dull page | it all comes together at the end
    bad: nothing happens for two hundred pages | I guessed the killer in chapter two | the ending felt rushed | it drags in the middle
  characters:
    about: The people in the story
    nouns: characters | heroine | villain | dialogue
    good: I miss them already | Anna felt like a real person
    bad: I did not care who lived or died | they all talk the same way
  writing:
    about: The author's style and clarity
    nouns: writing | prose | author | translation
    good: she makes hard ideas simple | not a wasted word | he explains without talking down to you
    bad: it needed an editor | typos on every page | he repeats himself endlessly | I had to read each paragraph twice | too much jargon
pet supplies:
  overall:
    about: How happy the owner is
    nouns: product | toy | kibble
    good: we will keep buying it | tail wags all round
    bad: donated to the shelter | money down the drain
    none: we have a nine year old beagle | our vet mentioned it
  appeal:
    about: Whether the pet likes it
    nouns: flavour
    good: my fussy cat licks the bowl clean | he goes crazy for them | she comes running when I open it
    bad: she sniffed it and walked away | even my dog will not touch it | he ignores it
  health:
    about: Effects on the pet's health
    nouns: nutrition
    good: her coat is shiny again | no more scratching | he has stopped being sick
    bad: he threw up all night | it gave her diarrhoea | we ended up at the vet
car:
  satisfaction:
    about: The owner's overall view of the car
    nouns: car | truck | model
    good: I look for excuses to drive it | my third and not my last
    bad: a lemon | I traded it in after six months
    none: I drive about forty miles a day | we leased it in May
  handling:
    about: Steering, ride and acceleration
    nouns: steering | ride | engine | brakes | gearbox
    good: it corners on rails | plenty of power for overtaking | it soaks up potholes
    bad: you feel every pebble | it hesitates when you pull out | it wanders on the motorway
  economy:
    about: Fuel use and running costs
    nouns: mileage | fuel economy
    good: I fill up once a month | it sips fuel
    bad: it drinks petrol | nowhere near the advertised range
  interior:
    about: Seats, space and dashboard
    nouns: interior | seats | boot | dashboard
    good: three child seats fit across the back | no backache after eight hours
    bad: adults cannot sit in the back | the trim squeaks | hard plastic everywhere
