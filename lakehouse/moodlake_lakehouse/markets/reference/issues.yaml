# Supply-chain issues and the phrases that name them, in any case. A phrase in with_commodity counts
# only in a text that also names a commodity. Model-written.
trade war:
  keywords: [trade wars, trade dispute, trade spat, trade row, trade tension, trade tensions, trade conflict,
    trade fight, tariff, tariffs, export ban, export curbs, export controls, import ban, import duties]
sanctions:
  keywords: [embargo, embargoes, blacklist, blacklists, blacklisted, blacklisting]
pandemic:
  keywords: [epidemic, coronavirus, covid, covid19, virus outbreak, lockdown, lockdowns, quarantine]
natural disaster:
  keywords: [natural disasters, hurricane, hurricanes, typhoon, cyclone, earthquake, earthquakes, quake,
    tsunami, wildfire, wildfires, bushfire, bushfires, floods, flooding, drought, tornado, volcanic eruption,
    tropical storm, mudslide]
  with_commodity: [storm, storms, flood, freeze, frost]
armed conflict:
  keywords: [civil war, invasion, invades, airstrike, airstrikes, air strike, air strikes, missile attack,
    missile attacks, missile strike, missile strikes, drone attack, drone attacks, drone strike, drone strikes,
    military action, military strike, tanker attack, tanker attacks, shelling]
  with_commodity: [attack, attacks, attacked, militants, militia, rebels, sabotage]
