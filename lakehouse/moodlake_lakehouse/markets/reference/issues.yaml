# Supply-chain issues and the phrases that may name them, in any case. A phrase in with_commodity
# counts only in a text that also names a commodity, and one in with_place in a text that names a
# commodity or a country. An article that names several issues reports the first, so causes come
# before their effects. Model-written.
armed conflict:
  keywords: [civil war, invasion, invades, airstrike, airstrikes, air strike, air strikes, missile attack,
    missile attacks, missile strike, missile strikes, drone attack, drone attacks, drone strike, drone strikes,
    military action, military strike, tanker attack, tanker attacks, shelling]
  with_place: [attack, attacks, attacked, militants, militia, rebels, sabotage, fighting]
natural disaster:
  keywords: [natural disasters, hurricane, hurricanes, typhoon, cyclone, earthquake, earthquakes, quake,
    tsunami, wildfire, wildfires, bushfire, bushfires, floods, flooding, drought, tornado, volcanic eruption,
    tropical storm, mudslide]
  with_place: [storm, storms, flood, heatwave]
  with_commodity: [frost]
pandemic:
  keywords: [epidemic, coronavirus, covid, covid19, virus outbreak, lockdown, lockdowns, quarantine, swine fever,
    bird flu]
  with_place: [virus, outbreak]
  cuts_demand: true
sanctions:
  keywords: [embargo, embargoes, blacklist, blacklists, blacklisted, blacklisting]
trade war:
  keywords: [trade wars, trade dispute, trade spat, trade row, trade tension, trade tensions, trade conflict,
    trade fight, tariff, tariffs, export ban, export curbs, export controls, import ban, import duties]
  with_commodity: [duties, ban, bans, curbs]
  cuts_demand: true
labour dispute:
  keywords: [walkout, walkouts, walk out, industrial action, work stoppage, labor dispute, lockout]
  with_place: [strike, strikes, striking, down tools]
accident:
  keywords: [derailment, aground, dam burst, dam collapse, dam disaster]
  with_place: [fire, blaze, explosion, blast, spill, leak, derails, contamination, contaminated]
blockade:
  keywords: [blockades, blockaded, blockage, border closure]
  with_commodity: [block, blocks, blocked, blocking, stuck, seizes, seized]
shortage:
  keywords: [shortages, supply crunch, rationing]
outage:
  keywords: [outages, blackout, blackouts, force majeure, cyberattack, cyber attack]
  with_place: [halt, halts, halted, halved, halves, shut, shuts, shutdown, offline, idles, idled, knocked out,
    knocks out, disrupted, disrupts, disruption, disruptions, suspends production, suspends output]
