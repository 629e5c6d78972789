# Fin-ALICE's twelve sectors, each priced by an exchange-traded fund, with ten of its largest
# companies around 2020. Aliases, keywords, industries and exposures are model-written.
# docs/news.md has the format.
sectors:
  - name: Consumer Discretionary
    ticker: XLY
    keywords: [consumer discretionary, retailer, retailers, retail sales, automaker, automakers,
      carmaker, carmakers, car sales, auto sales, restaurant chain, restaurants, department store,
      department stores, consumer spending]
    companies:
      - {ticker: AMZN, name: Amazon, industry: online retail,
        exposures: {China: -0.1}}
      - {ticker: TSLA, name: Tesla, industry: cars,
        exposures: {China: -0.2}}
      - {ticker: HD, name: Home Depot, industry: home improvement}
      - {ticker: NKE, name: Nike, industry: apparel,
        exposures: {China: -0.2, Vietnam: -0.4, Indonesia: -0.2}}
      - {ticker: MCD, name: McDonald's, aliases: [McDonalds], industry: restaurants}
      - {ticker: LOW, name: Lowe's, industry: home improvement}
      - {ticker: SBUX, name: Starbucks, industry: restaurants,
        exposures: {China: -0.15, coffee: -0.4}}
      - {ticker: TGT, name: Target Corporation, aliases: [Target], industry: general retail,
        exposures: {China: -0.2}}
      - {ticker: BKNG, name: Booking Holdings, aliases: [Booking.com], former_names: [Priceline], industry: travel}
      - {ticker: TJX, name: TJX, aliases: [TJ Maxx, T.J. Maxx], industry: apparel}
  - name: Consumer Staples
    ticker: XLP
    keywords: [consumer staples, consumer goods, supermarket, supermarkets, grocer, grocers,
      grocery, packaged food, food prices, tobacco, beverage, beverages]
    companies:
      - {ticker: PG, name: Procter & Gamble, aliases: [Procter and Gamble, P&G], industry: household products}
      - {ticker: KO, name: Coca-Cola, industry: soft drinks}
      - {ticker: PEP, name: PepsiCo, aliases: [Pepsico, Pepsi], industry: soft drinks}
      - {ticker: WMT, name: Walmart, former_names: [Wal-Mart], industry: general retail,
        exposures: {China: -0.1}}
      - {ticker: COST, name: Costco, industry: general retail}
      - {ticker: PM, name: Philip Morris, industry: tobacco}
      - {ticker: MO, name: Altria, industry: tobacco}
      - {ticker: MDLZ, name: Mondelez, aliases: [Mondelēz], industry: packaged food}
      - {ticker: CL, name: Colgate-Palmolive, aliases: [Colgate], industry: household products}
      - {ticker: EL, name: Estée Lauder, aliases: [Estee Lauder], industry: household products,
        exposures: {China: -0.2}}
  - name: Energy
    ticker: XLE
    keywords: [energy sector, energy stocks, oil, crude, opec, natural gas, lng, shale, refinery,
      refineries, refiners, gasoline, petroleum]
    companies:
      - {ticker: XOM, name: Exxon Mobil, aliases: [Exxon, ExxonMobil], industry: integrated oil}
      - {ticker: CVX, name: Chevron, industry: integrated oil,
        exposures: {Kazakhstan: -0.15}}
      - {ticker: COP, name: ConocoPhillips, aliases: [Conoco], industry: oil and gas production}
      - {ticker: EOG, name: EOG Resources, aliases: [EOG], industry: oil and gas production}
      - {ticker: SLB, name: Schlumberger, aliases: [SLB], industry: oil services}
      - {ticker: MPC, name: Marathon Petroleum, industry: refining}
      - {ticker: PXD, name: Pioneer Natural Resources, aliases: [Pioneer Natural], industry: oil and gas production}
      - {ticker: PSX, name: Phillips 66, industry: refining}
      - {ticker: KMI, name: Kinder Morgan, industry: pipelines}
      - {ticker: WMB, name: Williams Companies, aliases: [Williams Cos], industry: pipelines}
  - name: Financials
    ticker: XLF
    keywords: [financial sector, financial stocks, financials, banks, banking, bank stocks, lender,
      lenders, insurer, insurers, asset manager, asset managers]
    companies:
      - {ticker: BRK-B, name: Berkshire Hathaway, aliases: [Berkshire], other_tickers: [BRK-A], industry: insurance}
      - {ticker: JPM, name: JPMorgan Chase, aliases: [JPMorgan, JP Morgan, J.P. Morgan], industry: banking}
      - {ticker: BAC, name: Bank of America, aliases: [BofA], industry: banking}
      - {ticker: WFC, name: Wells Fargo, industry: banking}
      - {ticker: C, name: Citigroup, aliases: [Citi, Citibank], industry: banking}
      - {ticker: MS, name: Morgan Stanley, industry: banking}
      - {ticker: GS, name: Goldman Sachs, aliases: [Goldman], industry: banking}
      - {ticker: BLK, name: BlackRock, aliases: [Blackrock], industry: asset management}
      - {ticker: SCHW, name: Charles Schwab, aliases: [Schwab], industry: asset management}
      - {ticker: AXP, name: American Express, aliases: [AmEx, Amex], industry: payments}
  - name: Gold
    ticker: GLD
    keywords: [gold, bullion, precious metal, precious metals]
  - name: Healthcare
    ticker: XLV
    keywords: [healthcare, health care, drugmaker, drugmakers, pharma, pharmaceutical,
      pharmaceuticals, biotech, drug prices, hospitals, health insurer, health insurers,
      medical device, medical devices]
    companies:
      - {ticker: JNJ, name: Johnson & Johnson, aliases: [Johnson and Johnson, J&J], industry: pharmaceuticals}
      - {ticker: UNH, name: UnitedHealth, aliases: [UnitedHealthcare], industry: insurance}
      - {ticker: PFE, name: Pfizer, industry: pharmaceuticals}
      - {ticker: ABT, name: Abbott Laboratories, aliases: [Abbott Labs, Abbott], industry: medical equipment}
      - {ticker: ABBV, name: AbbVie, industry: pharmaceuticals}
      - {ticker: TMO, name: Thermo Fisher, industry: medical equipment}
      - {ticker: MRK, name: Merck, industry: pharmaceuticals}
      - {ticker: LLY, name: Eli Lilly, aliases: [Lilly], industry: pharmaceuticals}
      - {ticker: MDT, name: Medtronic, industry: medical equipment}
      - {ticker: DHR, name: Danaher, industry: medical equipment}
  - name: Industrials
    ticker: XLI
    keywords: [industrials, industrial production, industrial output, manufacturing, manufacturers,
      factory output, factory activity, aerospace, planemaker, airline, airlines, railroad,
      railroads, freight]
    companies:
      - {ticker: HON, name: Honeywell, industry: aerospace parts}
      - {ticker: UPS, name: United Parcel Service, aliases: [UPS], industry: delivery}
      - {ticker: UNP, name: Union Pacific, industry: railways}
      - {ticker: BA, name: Boeing, industry: aircraft making,
        exposures: {China: -0.15}}
      - {ticker: RTX, name: RTX, former_names: [Raytheon, United Technologies], other_tickers: [UTX, RTN], industry: aerospace parts}
      - {ticker: CAT, name: Caterpillar, industry: machinery,
        exposures: {China: -0.1}}
      - {ticker: GE, name: General Electric, aliases: [GE], industry: aerospace parts}
      - {ticker: MMM, name: 3M, industry: chemicals,
        exposures: {China: -0.1}}
      - {ticker: DE, name: Deere, industry: machinery,
        exposures: {grain: 0.2, soybeans: 0.15}}
      - {ticker: LMT, name: Lockheed Martin, aliases: [Lockheed], industry: defence}
  - name: Materials
    ticker: XLB
    keywords: [materials sector, steel, steelmaker, steelmakers, aluminum, aluminium, copper,
      iron ore, mining, miners, chemicals, fertilizer, lithium]
    companies:
      - {ticker: LIN, name: Linde, former_names: [Praxair], industry: industrial gases}
      - {ticker: SHW, name: Sherwin-Williams, industry: paints}
      - {ticker: APD, name: Air Products, industry: industrial gases}
      - {ticker: FCX, name: Freeport-McMoRan, aliases: [Freeport McMoran], industry: copper mining,
        exposures: {Indonesia: -0.35, Peru: -0.2, gold: 0.15}}
      - {ticker: ECL, name: Ecolab, industry: chemicals}
      - {ticker: NEM, name: Newmont, industry: gold mining,
        exposures: {Ghana: -0.15}}
      - {ticker: DOW, name: Dow Inc, former_names: [Dow Chemical], industry: chemicals}
      - {ticker: DD, name: DuPont, former_names: [DowDuPont], other_tickers: [DWDP], industry: chemicals}
      - {ticker: PPG, name: PPG Industries, aliases: [PPG], industry: paints}
      - {ticker: IFF, name: International Flavors, aliases: [IFF], industry: chemicals}
  - name: Real Estate
    ticker: XLRE
    keywords: [real estate, reit, reits, housing market, house prices, home prices, home sales,
      housing starts, homebuilder, homebuilders, housebuilder, housebuilders, property market,
      commercial property, landlords]
    companies:
      - {ticker: AMT, name: American Tower, industry: property}
      - {ticker: PLD, name: Prologis, industry: property}
      - {ticker: CCI, name: Crown Castle, industry: property}
      - {ticker: EQIX, name: Equinix, industry: property}
      - {ticker: PSA, name: Public Storage, industry: property}
      - {ticker: SPG, name: Simon Property, industry: property}
      - {ticker: DLR, name: Digital Realty, industry: property}
      - {ticker: SBAC, name: SBA Communications, industry: property}
      - {ticker: WELL, name: Welltower, industry: property}
      - {ticker: O, name: Realty Income, industry: property}
  - name: Technology
    ticker: XLK
    keywords: [tech sector, technology sector, tech stocks, technology stocks, big tech, tech firms,
      tech companies, semiconductor, semiconductors, chipmaker, chipmakers, software,
      cloud computing, integrated circuits]
    companies:
      - {ticker: AAPL, name: Apple, industry: devices,
        exposures: {China: -0.5}}
      - {ticker: MSFT, name: Microsoft, industry: software}
      - {ticker: NVDA, name: Nvidia, industry: chip design,
        exposures: {Taiwan: -0.7, China: -0.2}}
      - {ticker: V, name: Visa Inc, aliases: [Visa], industry: payments}
      - {ticker: MA, name: Mastercard, aliases: [MasterCard], industry: payments}
      - {ticker: PYPL, name: PayPal, aliases: [Paypal], industry: payments}
      - {ticker: ADBE, name: Adobe, industry: software}
      - {ticker: INTC, name: Intel, industry: chip making,
        exposures: {China: -0.25, Malaysia: -0.1, Israel: -0.1}}
      - {ticker: CRM, name: Salesforce, industry: software}
      - {ticker: CSCO, name: Cisco, industry: network equipment}
  - name: Telecommunications
    ticker: XLC
    keywords: [telecom, telecoms, telecommunications, communication services, 5g, broadband,
      wireless carrier, wireless carriers, social media, streaming service, streaming services]
    companies:
      - {ticker: META, name: Meta Platforms, aliases: [Meta], former_names: [Facebook], other_tickers: [FB], industry: internet}
      - {ticker: GOOGL, name: Alphabet, aliases: [Google], other_tickers: [GOOG], industry: internet}
      - {ticker: DIS, name: Walt Disney, aliases: [Disney], industry: media}
      - {ticker: CMCSA, name: Comcast, industry: telecom carriers}
      - {ticker: NFLX, name: Netflix, industry: media}
      - {ticker: VZ, name: Verizon, industry: telecom carriers}
      - {ticker: T, name: AT&T, industry: telecom carriers}
      - {ticker: TMUS, name: T-Mobile, industry: telecom carriers}
      - {ticker: CHTR, name: Charter Communications, industry: telecom carriers}
      - {ticker: EA, name: Electronic Arts, industry: software}
  - name: Utilities
    ticker: XLU
    keywords: [utilities, utility company, electric utility, electricity, power grid, power plant,
      power plants, nuclear power, wind farm, wind farms, energy supplier, energy suppliers,
      water companies]
    companies:
      - {ticker: NEE, name: NextEra Energy, aliases: [NextEra], industry: electric utilities}
      - {ticker: DUK, name: Duke Energy, industry: electric utilities}
      - {ticker: SO, name: Southern Company, aliases: [Southern Co], industry: electric utilities}
      - {ticker: D, name: Dominion Energy, industry: electric utilities}
      - {ticker: AEP, name: American Electric Power, industry: electric utilities}
      - {ticker: EXC, name: Exelon, industry: electric utilities}
      - {ticker: SRE, name: Sempra, industry: electric utilities}
      - {ticker: XEL, name: Xcel Energy, industry: electric utilities}
      - {ticker: PEG, name: Public Service Enterprise Group, aliases: [PSEG], industry: electric utilities}
      - {ticker: AWK, name: American Water Works, aliases: [American Water], industry: water utilities}

# Phrases that hold a sector's keyword but mean something else. names.yaml has more.
ignore: [central banks, central banking, food banks, Arron Banks, bitcoin mining, data mining]
