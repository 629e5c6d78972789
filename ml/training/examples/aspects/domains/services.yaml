# Model-written. `tuned_examples.py` describes the format.
cafe:
  satisfaction:
    about: The customer's overall impression
    nouns: cafe | restaurant | place | visit | spot
    good: our new regular | worth the drive | we went back the next night | a hidden gem
    bad: we walked out | it will not last the year | there are better options on the same street
    none: we came for my father's birthday | it was a Tuesday lunchtime | there were six of us
  food:
    about: Dishes and cooking
    nouns: food | pizza | steak | dessert | menu | pasta | portions
    good: the lamb fell off the bone | I am still dreaming about the tiramisu | the cake is to die for | we cleared every plate | the fish melted in my mouth | killer tacos
    bad: the chicken was raw in the middle | my soup came cold | straight from the microwave | we left hungry | we were both ill that night | I found a hair in my salad | it needed salt
    fact: I had the soup and she had the salad | we ordered two pizzas
  drinks:
    about: Coffee, wine, beer and cocktails
    nouns: coffee | wine list | cocktails | beer
    good: twenty local ales on tap | they know how to make a martini
    bad: the beer was warm and flat | my cocktail was mostly ice
  waiting:
    about: How long it takes to be seated and served
    nouns: wait | wait time
    good: we were seated at once | the food came in ten minutes | no wait on a Saturday
    bad: fifty minutes for a sandwich | we had booked and still stood for half an hour | the table after us was served first | it took forever to get the bill
  servers:
    about: Waiters and their attention
    nouns: waiter | waitress | server | bartender | service
    good: our glasses were never empty | Jo steered us to the right dishes | there when needed and never hovering
    bad: we had to fetch our own cutlery | she forgot about us | he argued about the tip
  atmosphere:
    about: Decor, music and mood
    nouns: atmosphere | decor | music | patio
    good: candles and a log fire | you can hear each other talk | cosy and buzzing
    bad: all the charm of a bus station | we had to shout | tables are jammed together
clinic:
  overall:
    about: The patient's overall experience
    nouns: clinic | practice | hospital | surgery
    good: I have moved my whole family here | I no longer dread going
    bad: I am changing practice | go anywhere else
    none: I went in for a check up | I was referred in March | I had knee surgery
  doctors:
    about: "Doctors and dentists: their skill and manner"
    nouns: doctor | dentist | surgeon | physician | specialist
    good: Dr Patel really listens | she caught what two others had missed | he explained every step in plain words | I did not feel a thing | Dr. Lee takes her time with you | he clearly knows his field | thank you Dr Novak
    bad: he was out of the door in two minutes | she dismissed my symptoms | I was misdiagnosed | he never looked at my file | she talks too fast and mumbles
    fact: I saw Dr Adams
  nursing:
    about: Nurses and carers
    nouns: nurses | midwife | carers
    good: they checked on me every hour | she held my hand throughout
    bad: the bell rang for forty minutes | they forgot my medication
  appointments:
    about: Booking and waiting times
    nouns: booking system | scheduling
    good: I was seen the same day | they run on time
    bad: the next slot was in seven weeks | two hours in the waiting room | they cancelled on me three times
  billing:
    about: Bills and insurance claims
    nouns: billing | invoices
    good: the cost was clear up front | they dealt with my insurer for me
    bad: a surprise bill came months later | I was charged for tests I never had
gym:
  satisfaction:
    about: How members feel about the gym
    nouns: gym | club | studio
    good: I look forward to going | best decision I made this year
    bad: I stopped going | join the one down the road
    none: I joined in January | I go before work
  equipment:
    about: Machines and weights
    nouns: equipment | machines | weights
    good: there is always a free rack | all brand new
    bad: half the treadmills are out of order | one bench for the whole place
  trainers:
    about: Coaches and personal trainers
    nouns: trainer | coach
    good: Sam corrected my form and pushed me | she makes beginners feel at home
    bad: he watched his phone while I lifted | they only care about selling sessions
  contract:
    about: Membership terms and cancelling
    nouns: membership | contract | terms
    good: month to month with no joining fee | I froze it with one email
    bad: it is impossible to cancel | they took three more payments | read the small print
  crowding:
    about: How busy it gets
    nouns: space
    good: never packed | I often have it to myself
    bad: you queue for everything after five | they have oversold it
internet provider:
  overall:
    about: What the subscriber thinks of the provider
    nouns: provider | company | network
    good: ten years and no reason to leave | glad we switched
    bad: counting the days until my contract ends | if only there were another choice
    none: we signed up when we moved | I work from home
  connection:
    about: Speed and outages
    nouns: broadband | connection | speed | coverage
    good: not one outage in a year | faster than advertised | four of us stream at once
    bad: I pay for 500 and get 20 | it goes down whenever it rains | no service for nine days | lovely to lose the line in every meeting
  installation:
    about: Engineers' visits and set-up
    nouns: engineer | technician | installation
    good: he came on time and hid all the cables | done in half an hour
    bad: I took a day off and nobody came | they drilled through a pipe
  helpline:
    about: Getting help by phone or chat
    nouns: helpline | customer service | agents
    good: answered on the second ring | fixed in one call
    bad: I was passed between six departments | they hung up on me | I have explained it five times | the promised call back never came
  bills:
    about: Charges and price rises
    nouns: bill | tariff
    good: the price has not changed in three years | they moved me to a cheaper plan unprompted
    bad: my bill goes up every few months | charged for a router I returned
employer:
  recommendation:
    about: Whether employees would recommend working here
    nouns: company | job | employer | workplace
    good: I hope to retire here | I am happy on Monday mornings
    bad: everyone is looking for the exit | I quit after four months
    none: I worked here for three years | I was in the sales team
  pay:
    about: Salary and benefits
    nouns: pay | salary | benefits | bonus
    good: well above the market | full health cover and a pension
    bad: no raise in four years | I needed a second job | wages come late
  management:
    about: Managers and leadership
    nouns: manager | leadership | boss | executives
    good: my boss has my back | they listen and act on feedback
    bad: they time your toilet breaks | the strategy changes weekly | promotions go to friends
  hours:
    about: Workload and work-life balance
    nouns: hours | workload | work-life balance
    good: nobody emails after five | I choose my own schedule
    bad: sixty hour weeks are normal | I was called on my honeymoon | one person does the work of three
  colleagues:
    about: Coworkers and culture
    nouns: colleagues | team | culture
    good: I made friends for life | everyone pitches in
    bad: gossip and backstabbing | nobody spoke to me for a week
  growth:
    about: Career prospects
    nouns: career path | opportunities
    good: promoted twice in three years | I have grown so much here
    bad: a dead end | there is nowhere to move up
landlord:
  overall:
    about: The tenant's view of living here
    nouns: building | apartment | complex
    good: we just renewed our lease | sad to be leaving
    bad: do not sign | we broke our lease to get out
    none: we moved in last autumn | I have a one bedroom
  repairs:
    about: Maintenance and repairs
    nouns: maintenance | repairs | handyman
    good: the leak was fixed within the hour | requests are handled the same day
    bad: no heating for three weeks in January | the ceiling is still dripping | they painted over the damp
  safety:
    about: Security of the building
    nouns: security | locks
    good: I feel safe coming home late | well lit with a guard at night
    bad: my car was broken into twice | parcels get stolen | the front door does not lock
  rent:
    about: Rent, fees and the deposit
    nouns: rent | fees
    good: we got our whole deposit back | low for this part of town
    bad: it went up by a quarter | they kept the deposit over a nail hole
shop:
  satisfaction:
    about: The shopper's overall opinion
    nouns: shop | store | supermarket
    good: I do all my shopping here | I pass two others to come here
    bad: I will take my business elsewhere | not what it was
    none: I popped in on Sunday | it opened last year
  stock:
    about: Range and availability of goods
    nouns: selection | range | produce
    good: they always have what I need | things you cannot find elsewhere
    bad: the shelves were bare | always out of milk | very little choice
  checkout:
    about: Queues and paying
    nouns: checkout | cashier | tills
    good: in and out in five minutes | they open a new till as soon as a line forms
    bad: one till open and a line to the back wall | the machines reject every other item
  layout:
    about: Finding one's way around
    nouns: layout | aisles | signs
    good: wide aisles and clear signs | easy to get round with a pram
    bad: they move everything each month | boxes block the aisles
insurer:
  overall:
    about: The policyholder's verdict
    nouns: insurer | company | policy
    good: there when it mattered | I renewed without shopping around
    bad: happy to take your money and nothing else | I have gone to the ombudsman
    none: I have home and car cover | a tree fell on our shed
  claims:
    about: Making a claim and being paid
    nouns: claims process | assessor | payout
    good: paid in full within a week | approved with no fuss
    bad: denied on a technicality | eight months and counting | they offered a third of the value
  communication:
    about: Being kept informed
    nouns: communication | letters | updates
    good: they texted at every stage | one named contact throughout
    bad: I had to chase them for everything | each person tells you something different | total silence
  website:
    about: The website and online forms
    nouns: website | portal | online form
    good: a quote took two minutes | my documents are all in one place
    bad: the form wiped my answers | the upload button does nothing | the page times out
show:
  enjoyment:
    about: How much the audience enjoyed it
    nouns: show | film | concert | evening | event
    good: I have seen it three times | two hours flew by | I left grinning | very inspiring and thought provoking
    bad: we left at the interval | I kept checking my watch | I fell asleep
    none: we had seats in the circle | I took my niece
  performers:
    about: Actors, singers and speakers
    nouns: cast | acting | singer | band | speaker
    good: she had the room in the palm of her hand | he was born for the part | their enthusiasm is contagious
    bad: he forgot his lines | she was flat all night | he just read from his notes
  production:
    about: Sound, lighting, sets and effects
    nouns: staging | lighting | effects | sound | editing
    good: every word was audible at the back | the set took my breath away
    bad: the microphones kept cutting out | too dark to see anything | the subtitles were wrong
  venue:
    about: The theatre, its seats and facilities
    nouns: venue | theatre | seating
    good: not a bad seat in the house | step free all the way
    bad: I sat behind a pillar | the queue for the toilets took the whole break
