# How to tell a company's name from the same word in another sense. It applies to every universe.
# Model-written.

# With its capital, each of these is a company in mid-sentence. Where any word would have a capital,
# it needs one of the cues below, its own ticker, or another company beside it.
everyday: [Target, Visa, Gap, Block, Ball, Match, Square, Snap, Zoom, Sprint, Shell, Discover, Progressive,
  Carnival, Coach, Chase, Delta, United, Travelers, Waters, Pool, Mosaic, Slack, Box, Next, Total, Orange, Sky,
  Booking, Compass, Standard, Best, Live, Crown, Globe, Marathon, Pioneer, Principal, Regions, Citizens, Fair,
  Trade, Home, Dollar, Analog, Applied, Advanced, Align, Arch, Digital, Extra, Tractor, Trust, Prudential,
  Continental, Partners, Smiths, Sage, Admiral, Vertex, Monster, Restaurant, Charter, Fox, Tapestry, Pinnacle]

# These are never made of a longer name, as "News" would be of News Corp. An alias can still be one.
never_alone: [News, Nasdaq, General, National, International, First, New, Global, Public, Southern, Northern,
  Western, Eastern, Energy, Power, Bank, Capital, State, Union, Royal, Universal, Lincoln, Hartford, Cincinnati,
  Boston, Texas, London, Johnson, Williams, Morgan, Edison, Franklin, Brown, Smith, Cooper, Ross, Lloyd, Man,
  S&P, United, Dover, Old, Great, West, North, South, East, Pacific, Atlantic, Liberty, Victoria]

# More often a state or a person, so each of these countries is found only by its other names.
unclear_countries: [Georgia, Jordan]

# In a text with one of these words, the name needs a cue wherever it stands.
other_senses:
  Amazon: [rainforest, rainforests, deforestation, jungle, indigenous, tribe, tribes, bolsonaro, loggers,
    logging, wildfires, ranchers, river, brazil, burning]
  Apple: [orchard, orchards, cider, pie, harvest, growers]
  Visa: [immigration, immigrants, migrants, passport, passports, embassy, asylum, applicants, students]
  Target: [analyst, analysts, inflation, emissions, deficit]
  Berkshire: [council, county, village]
  Abbott: [texas, governor, labour, minister]
  Intel: [senate, spy, spies, pentagon, committee]
  Nasdaq: [dow, index, composite, futures, stocks, record, ipo, listing]

# Words that follow a company, and seldom the everyday word.
cues: [inc, corp, co, com, plc, shares, stock, shareholders, investors, ceo, cfo, boss, executive, earnings,
  revenue, sales, profit, profits, results, quarterly, q1, q2, q3, q4, stores, store, employees, workers,
  customers, shoppers, card, cards, says, said, reports, reported, posts, posted, announces, announced, beats,
  misses, tops, raises, raised, lifts, boosts, hikes, cuts, lowers, slashes, warns, sees, expects, plans,
  buys, acquires, sells, launches, unveils, opens, closes, hires, names, recalls, settles, sues, agrees,
  partners, joins, suspends, withdraws, rises, jumps, gains, soars, surges, rallies, climbs, falls, drops,
  slides, slumps, sinks, tumbles, plunges, to buy, to acquire, to sell, to open, to close, to hire, to cut,
  to raise, to pay, to invest, to launch, makes, adds, sets, saw, admits, invests, extends, discloses, expands,
  offers, takes, gets, wins, loses, faces, reaches, signs, delays, halts, ends, forecasts, has said]

# Phrases that hold a company's, country's or commodity's name, and mean something else.
ignore: [price target, target price, profit target, sales target, growth target, inflation target, on target,
  takeover target, student visa, work visa, golden visa, tourist visa, travel visa, h-1b visa,
  visa rules, visa ban, visa program, visa programme, visa restrictions, visa waiver, visa free,
  amazon rainforest, amazon forest, the amazon fires, amazon deforestation, amazon basin, amazon river,
  brazilian amazon, brazil's amazon, big apple, apple daily, apple pie, dow, dow jones, meta analysis,
  greg abbott, tony abbott, diane abbott, governor abbott, gov abbott, klaus schwab, merck kgaa, nikola tesla,
  start-ups, pop-ups, ups and downs, new mexico, gulf of mexico, new england, new south wales,
  latin american, south american, north american, american airlines, american samoa, british airways,
  indian ocean, south china sea, washington post, michael jordan, air jordan, guinea pig, guinea pigs,
  french fries, olive oil, cooking oil, cbd oil, cannabis oil, essential oils, blue chip, blue chips,
  chip in, chip away, chips away, fish and chips, potato chips, gold rush, gold medal, gold standard,
  black gold, iron out, cast iron, iron fist, alan sugar, lord sugar, invasion of privacy, heart attack,
  energy tariff, energy tariffs, feed-in tariff, cyber attack]
