# Fin-ALICE's twelve sectors, each priced by an exchange-traded fund, with ten of its largest
# companies around 2020. Aliases and keywords are model-written. docs/news.md has the format.
sectors:
  - name: Consumer Discretionary
    ticker: XLY
    keywords: [consumer discretionary, retailer, retailers, retail sales, automaker, automakers,
      carmaker, carmakers, car sales, auto sales, restaurant chain, restaurants, department store,
      department stores, consumer spending]
    companies:
      - {ticker: AMZN, name: Amazon}
      - {ticker: TSLA, name: Tesla}
      - {ticker: HD, name: Home Depot}
      - {ticker: NKE, name: Nike}
      - {ticker: MCD, name: McDonald's, aliases: [McDonalds]}
      - {ticker: LOW, name: Lowe's}
      - {ticker: SBUX, name: Starbucks}
      - {ticker: TGT, name: Target Corporation, aliases: [Target]}
      - {ticker: BKNG, name: Booking Holdings, aliases: [Booking.com], former_names: [Priceline]}
      - {ticker: TJX, name: TJX, aliases: [TJ Maxx, T.J. Maxx]}
  - name: Consumer Staples
    ticker: XLP
    keywords: [consumer staples, consumer goods, supermarket, supermarkets, grocer, grocers,
      grocery, packaged food, food prices, tobacco, beverage, beverages]
    companies:
      - {ticker: PG, name: Procter & Gamble, aliases: [Procter and Gamble, P&G]}
      - {ticker: KO, name: Coca-Cola}
      - {ticker: PEP, name: PepsiCo, aliases: [Pepsico, Pepsi]}
      - {ticker: WMT, name: Walmart, former_names: [Wal-Mart]}
      - {ticker: COST, name: Costco}
      - {ticker: PM, name: Philip Morris}
      - {ticker: MO, name: Altria}
      - {ticker: MDLZ, name: Mondelez, aliases: [Mondelēz]}
      - {ticker: CL, name: Colgate-Palmolive, aliases: [Colgate]}
      - {ticker: EL, name: Estée Lauder, aliases: [Estee Lauder]}
  - name: Energy
    ticker: XLE
    keywords: [energy sector, energy stocks, oil, crude, opec, natural gas, lng, shale, refinery,
      refineries, refiners, gasoline, petroleum]
    companies:
      - {ticker: XOM, name: Exxon Mobil, aliases: [Exxon, ExxonMobil]}
      - {ticker: CVX, name: Chevron}
      - {ticker: COP, name: ConocoPhillips, aliases: [Conoco]}
      - {ticker: EOG, name: EOG Resources, aliases: [EOG]}
      - {ticker: SLB, name: Schlumberger, aliases: [SLB]}
      - {ticker: MPC, name: Marathon Petroleum}
      - {ticker: PXD, name: Pioneer Natural Resources, aliases: [Pioneer Natural]}
      - {ticker: PSX, name: Phillips 66}
      - {ticker: KMI, name: Kinder Morgan}
      - {ticker: WMB, name: Williams Companies, aliases: [Williams Cos]}
  - name: Financials
    ticker: XLF
    keywords: [financial sector, financial stocks, financials, banks, banking, bank stocks, lender,
      lenders, insurer, insurers, asset manager, asset managers]
    companies:
      - {ticker: BRK-B, name: Berkshire Hathaway, aliases: [Berkshire], other_tickers: [BRK-A]}
      - {ticker: JPM, name: JPMorgan Chase, aliases: [JPMorgan, JP Morgan, J.P. Morgan]}
      - {ticker: BAC, name: Bank of America, aliases: [BofA]}
      - {ticker: WFC, name: Wells Fargo}
      - {ticker: C, name: Citigroup, aliases: [Citi, Citibank]}
      - {ticker: MS, name: Morgan Stanley}
      - {ticker: GS, name: Goldman Sachs, aliases: [Goldman]}
      - {ticker: BLK, name: BlackRock, aliases: [Blackrock]}
      - {ticker: SCHW, name: Charles Schwab, aliases: [Schwab]}
      - {ticker: AXP, name: American Express, aliases: [AmEx, Amex]}
  - name: Gold
    ticker: GLD
    keywords: [gold, bullion, precious metal, precious metals]
  - name: Healthcare
    ticker: XLV
    keywords: [healthcare, health care, drugmaker, drugmakers, pharma, pharmaceutical,
      pharmaceuticals, biotech, drug prices, hospitals, health insurer, health insurers,
      medical device, medical devices]
    companies:
      - {ticker: JNJ, name: Johnson & Johnson, aliases: [Johnson and Johnson, J&J]}
      - {ticker: UNH, name: UnitedHealth, aliases: [UnitedHealthcare]}
      - {ticker: PFE, name: Pfizer}
      - {ticker: ABT, name: Abbott Laboratories, aliases: [Abbott Labs, Abbott]}
      - {ticker: ABBV, name: AbbVie}
      - {ticker: TMO, name: Thermo Fisher}
      - {ticker: MRK, name: Merck}
      - {ticker: LLY, name: Eli Lilly, aliases: [Lilly]}
      - {ticker: MDT, name: Medtronic}
      - {ticker: DHR, name: Danaher}
  - name: Industrials
    ticker: XLI
    keywords: [industrials, industrial production, industrial output, manufacturing, manufacturers,
      factory output, factory activity, aerospace, planemaker, airline, airlines, railroad,
      railroads, freight]
    companies:
      - {ticker: HON, name: Honeywell}
      - {ticker: UPS, name: United Parcel Service, aliases: [UPS]}
      - {ticker: UNP, name: Union Pacific}
      - {ticker: BA, name: Boeing}
      - {ticker: RTX, name: RTX, former_names: [Raytheon, United Technologies], other_tickers: [UTX, RTN]}
      - {ticker: CAT, name: Caterpillar}
      - {ticker: GE, name: General Electric, aliases: [GE]}
      - {ticker: MMM, name: 3M}
      - {ticker: DE, name: Deere}
      - {ticker: LMT, name: Lockheed Martin, aliases: [Lockheed]}
  - name: Materials
    ticker: XLB
    keywords: [materials sector, steel, steelmaker, steelmakers, aluminum, aluminium, copper,
      iron ore, mining, miners, chemicals, fertilizer, lithium]
    companies:
      - {ticker: LIN, name: Linde, former_names: [Praxair]}
      - {ticker: SHW, name: Sherwin-Williams}
      - {ticker: APD, name: Air Products}
      - {ticker: FCX, name: Freeport-McMoRan, aliases: [Freeport McMoran]}
      - {ticker: ECL, name: Ecolab}
      - {ticker: NEM, name: Newmont}
      - {ticker: DOW, name: Dow Inc, former_names: [Dow Chemical]}
      - {ticker: DD, name: DuPont, former_names: [DowDuPont], other_tickers: [DWDP]}
      - {ticker: PPG, name: PPG Industries, aliases: [PPG]}
      - {ticker: IFF, name: International Flavors, aliases: [IFF]}
  - name: Real Estate
    ticker: XLRE
    keywords: [real estate, reit, reits, housing market, house prices, home prices, home sales,
      housing starts, homebuilder, homebuilders, housebuilder, housebuilders, property market,
      commercial property, landlords]
    companies:
      - {ticker: AMT, name: American Tower}
      - {ticker: PLD, name: Prologis}
      - {ticker: CCI, name: Crown Castle}
      - {ticker: EQIX, name: Equinix}
      - {ticker: PSA, name: Public Storage}
      - {ticker: SPG, name: Simon Property}
      - {ticker: DLR, name: Digital Realty}
      - {ticker: SBAC, name: SBA Communications}
      - {ticker: WELL, name: Welltower}
      - {ticker: O, name: Realty Income}
  - name: Technology
    ticker: XLK
    keywords: [tech sector, technology sector, tech stocks, technology stocks, big tech, tech firms,
      tech companies, semiconductor, semiconductors, chipmaker, chipmakers, software,
      cloud computing, integrated circuits]
    companies:
      - {ticker: AAPL, name: Apple}
      - {ticker: MSFT, name: Microsoft}
      - {ticker: NVDA, name: Nvidia}
      - {ticker: V, name: Visa Inc, aliases: [Visa]}
      - {ticker: MA, name: Mastercard, aliases: [MasterCard]}
      - {ticker: PYPL, name: PayPal, aliases: [Paypal]}
      - {ticker: ADBE, name: Adobe}
      - {ticker: INTC, name: Intel}
      - {ticker: CRM, name: Salesforce}
      - {ticker: CSCO, name: Cisco}
  - name: Telecommunications
    ticker: XLC
    keywords: [telecom, telecoms, telecommunications, communication services, 5g, broadband,
      wireless carrier, wireless carriers, social media, streaming service, streaming services]
    companies:
      - {ticker: META, name: Meta Platforms, aliases: [Meta], former_names: [Facebook], other_tickers: [FB]}
      - {ticker: GOOGL, name: Alphabet, aliases: [Google], other_tickers: [GOOG]}
      - {ticker: DIS, name: Walt Disney, aliases: [Disney]}
      - {ticker: CMCSA, name: Comcast}
      - {ticker: NFLX, name: Netflix}
      - {ticker: VZ, name: Verizon}
      - {ticker: T, name: AT&T}
      - {ticker: TMUS, name: T-Mobile}
      - {ticker: CHTR, name: Charter Communications}
      - {ticker: EA, name: Electronic Arts}
  - name: Utilities
    ticker: XLU
    keywords: [utilities, utility company, electric utility, electricity, power grid, power plant,
      power plants, nuclear power, wind farm, wind farms, energy supplier, energy suppliers,
      water companies]
    companies:
      - {ticker: NEE, name: NextEra Energy, aliases: [NextEra]}
      - {ticker: DUK, name: Duke Energy}
      - {ticker: SO, name: Southern Company, aliases: [Southern Co]}
      - {ticker: D, name: Dominion Energy}
      - {ticker: AEP, name: American Electric Power}
      - {ticker: EXC, name: Exelon}
      - {ticker: SRE, name: Sempra}
      - {ticker: XEL, name: Xcel Energy}
      - {ticker: PEG, name: Public Service Enterprise Group, aliases: [PSEG]}
      - {ticker: AWK, name: American Water Works, aliases: [American Water]}

# Phrases that hold a sector's keyword but mean something else. names.yaml has more.
ignore: [central banks, central banking, food banks, Arron Banks, bitcoin mining, data mining]
