# Model-written. `tuned_examples.py` describes the format.
payments app:
  satisfaction:
    about: What the user thinks of the app overall
    nouns: app | application | wallet | service
    good: I never go to the branch now | the only one I need | number one | keep it up | it saves me so much time | better than any other I have tried | I use it every day without trouble
    bad: uninstalled | I am moving my money elsewhere | other companies are years ahead | was this built by students | it is not working | I would give zero stars if I could | such a big company and such an app | you are losing customers | what is wrong with you people | please do something about this app | needs a lot of improvement
    none: I have had an account for six years | I use a Samsung phone | I installed it last week | I live abroad
  stability:
    about: Crashes, freezes, errors and outages
    nouns: reliability | stability | server | connection
    good: it has never crashed on me | works every time | no bugs so far | the freezing is gone since the last version | runs without a hitch | it works even on a weak signal
    bad: it closes as soon as I open it | keeps crashing | stuck on the loading screen | all I get is a blank page | it says something went wrong, try again later | down every weekend | it will not open | please fix the crashes | it stops working when I need it most | sometimes it works and sometimes it does not | always shows network error though my internet is fine | it crashes constantly | full of bugs | I have to reinstall it every week | unable to connect
  login:
    about: Signing in, registration, passwords and verification codes
    nouns: login | sign up | fingerprint login | verification | activation
    good: one touch and I am in | I registered in two minutes | the code arrives at once
    bad: the code never arrives | it logs me out every few minutes | it says my password is wrong when it is not | I have been locked out for a week | I cannot get past the first screen | why must I visit an office to activate it | I am unable to register | it keeps asking me to change my phone settings before I can sign in | it refuses to run on my device
  transfers:
    about: Sending money and paying bills
    nouns: transfers | payments | bill payment | top up
    good: the money arrives in seconds | I pay all my bills from the sofa | never had a payment fail
    bad: the money left my account and never arrived | my transfer has been pending for three days | it took the payment twice | I cannot send to other banks | the balance does not update | the history shows only the last few transactions
    fact: I sent money to my brother yesterday
  speed:
    about: How fast the app responds
    nouns: speed | performance | loading time
    good: opens instantly | very fast | no lag even on my old phone | quick and light
    bad: it takes a full minute to load | too slow | I could walk there faster | it lags on every tap | it just keeps spinning | please make it faster
  design:
    about: Layout and ease of use
    nouns: interface | design | layout | UI | menu
    good: even my grandmother can use it | everything is where you expect | user friendly | no clutter
    bad: I can never find anything | the text is too small to read | it takes six taps to do one thing | looks like it is from 2005 | not user friendly
  updates:
    about: New versions and what they changed
    nouns: update | new version | latest release
    good: the update fixed everything | it gets better with each release
    bad: it was fine until the update | bring back the old version | the previous one was much better | it forces me to update every few days | thanks for the update that broke everything | the new version removed what I used most
    fact: I updated it this morning
  support:
    about: Customer support
    nouns: support | help desk | call centre | customer care
    good: they called me back within the hour | a real person sorted it out | they refunded me the same day
    bad: I was on hold for fifty minutes | five emails and no reply | all you get is a bot | they closed my ticket without reading it | nobody picks up
    fact: I contacted support on Monday
game:
  enjoyment:
    about: How much the player likes the game
    nouns: game | sequel
    good: I cannot put it down | totally addictive | I have lost whole weekends to it | a masterpiece
    bad: I refunded it after an hour | deleted | I wanted to like it | it used to be fun
    none: I play on a console | I am on level forty | my son asked for it
  gameplay:
    about: Controls, levels and difficulty
    nouns: gameplay | controls | combat | puzzles | levels
    good: hard but always fair | every level has a new idea | the controls feel tight | challenging in the best way
    bad: the same three missions over and over | my character ignores half my inputs | it turns into a grind | far too easy | level ninety is impossible
  graphics:
    about: Art, animation and sound
    nouns: graphics | artwork | soundtrack | animation
    good: every frame could be a painting | I listen to the music at work | it looks insane
    bad: textures pop in everywhere | the faces look like wax | I had to mute it
  ads:
    about: Advertising and in-app purchases
    nouns: monetisation
    good: no ads at all | you never have to spend a cent | ads are optional
    bad: an ad after every single move | pay to win | more ads than game | love watching a thirty second ad for ten seconds of play | everything is behind a paywall | too many pop ups
  multiplayer:
    about: Online play and matchmaking
    nouns: matchmaking | servers | community
    good: I find a match in seconds | other players are welcoming
    bad: cheaters in every lobby | I get kicked mid match | beginners are thrown in with veterans
office software:
  overall:
    about: Overall satisfaction with the software
    nouns: software | tool | platform | product
    good: our team could not work without it | it replaced three other tools | a game changer for us
    bad: we are migrating away | we went back to spreadsheets | we will not be renewing
    none: we are a team of twelve | we have used it since spring | I work in accounts
  features:
    about: What it can do, and what is missing
    nouns: features | reports | search | dashboards | templates
    good: it does everything we need | the automations save hours each week | there is a setting for everything
    bad: there is no way to undo | please add a dark mode | it still lacks an offline mode | I cannot export to PDF | it would be great to have recurring tasks | I hope they add filters | basic options are missing
  integrations:
    about: How it connects with other systems
    nouns: API | integrations | sync | plugins
    good: it talks to our calendar out of the box | contacts sync both ways
    bad: the sync made duplicates of everything | we have to copy data over by hand | the connector breaks monthly
  documentation:
    about: Manuals, help pages and examples
    nouns: documentation | manual | help articles | guides
    good: every option is explained with an example | I found my answer in a minute
    bad: the help pages describe an older version | half the links are dead | I had to work it out from forums | more examples would help
  pricing:
    about: Cost of plans and licences
    nouns: pricing | subscription | free plan
    good: it paid for itself in a month | the free tier is generous
    bad: the price went up by forty percent | you pay extra for every little thing | they kept billing after I cancelled
  onboarding:
    about: Setting it up and getting started
    nouns: setup | installation | onboarding
    good: we were running the same afternoon | no training needed
    bad: it took three months and a consultant | steep learning curve | the installer failed four times
streaming:
  satisfaction:
    about: The subscriber's general opinion
    nouns: service | app
    good: I cancelled cable for this | the one subscription I would keep
    bad: cancelled today | it has gone downhill
    none: I watch mostly on my TV | we share it in the family
  catalogue:
    about: The choice of films, shows and music
    nouns: selection | library | catalogue | range
    good: there is always something to watch | they have albums I cannot find anywhere else
    bad: I ran out of things to watch in a week | they keep removing my shows | only season one is there
  playback:
    about: Picture quality and buffering
    nouns: picture | streaming quality | player
    good: it never buffers | razor sharp even on mobile data
    bad: it buffers every two minutes | the sound is out of sync | it forgets where I stopped | downloads disappear
  privacy:
    about: Handling of personal data, and security
    nouns: security | privacy policy
    good: it asks for no needless permissions | I feel my data is safe
    bad: why does it need my contacts | my account was hacked twice | they sold my email address
delivery app:
  overall:
    about: How pleased the customer is with the service
    nouns: service | app | company
    good: a lifesaver on busy nights | we order every week
    bad: last time I order | just phone the shop instead
    none: I ordered on Friday evening | we were having friends over
  delivery_time:
    about: How long orders take to arrive
    nouns: delivery | delivery time
    good: at the door in twenty minutes | always earlier than the estimate
    bad: it came two hours later | the estimate kept going up | my order never showed up
  couriers:
    about: The drivers and riders
    nouns: driver | rider | courier
    good: he climbed five floors with a smile | she rang to check the gate code
    bad: he left it in the rain at the wrong house | the driver swore at me | he drove the opposite way for ten minutes
  accuracy:
    about: Whether the order is right and complete
    nouns: order accuracy
    good: everything was there, even the extra sauce | they have never got it wrong
    bad: half the items were missing | I got someone else's dinner | they forgot the drinks again
