# Model-written patterns of company announcements, from which the sentiment model's extra examples
# are drawn. SEntFiN has only headlines, which seldom report an order, a closure or a plain fact.
# A label is the likely view of someone who holds the shares. {name} is one of a slot's choices.
slots:
  who: The company|The group|The firm|We|The company|It|{name}|{name}|{name}|{trade} {name}|{origin} {trade} {name}
  name: Aldervane|Brimholt Corporation|Castellix Group|Dornavik AB|Elvaro Plc|Fenmarsh Industries|Gravelund ASA|Hollinbrook Inc|Ivarra SA|Jorvath Ltd|Kestrane AG|Lumivar Oyj|Mardell Holdings|Norquist Bank|Orvanta|Pellucor NV|Rasmere|Solvenna Group|Tarnwick & Co|Ulvesta
  other: '{name}|{name}|a large {origin} customer|the city council|the state railway|a {origin} {trade}|the ministry of defence|a regional utility'
  origin: German|Swedish|Dutch|Finnish|Canadian|Japanese|British|Polish|US|Danish|Brazilian|Indian|French|Russian
  trade: software vendor|paper producer|builder|airline|retail chain|steel maker|drug developer|mobile operator|engineering group|food processor|shipping line|lender|electronics supplier|media house|crane maker
  place: Germany|China|North America|the Nordic region|Poland|Brazil|India|central Europe|Ohio|the Baltics|Spain|Asia|its home market|Ontario|the UK|Norway
  product: packaging lines|network equipment|diesel engines|billing software|lifts|timber products|test instruments|ready meals|turbines|maintenance services|cargo systems|handsets|speciality chemicals|office buildings|sensors|insurance products
  site: plant|mill|factory|warehouse|research centre|sales office|production line|store network|terminal|unit
  good: revenue|net sales|sales|turnover|operating profit|net profit|pretax profit|profit for the period|earnings per share|diluted EPS|EBIT|EBITDA|order intake|the order book|operating margin|market share|cash flow|passenger traffic|delivery volumes|interest income|return on equity|comparable profit|exports|demand for {product}|the share price|profitability
  bad: net loss|operating loss|pretax loss|the loss for the period|loss per share|the quarterly loss|credit losses|net debt|fixed costs|impairment charges
  profit: a profit|a net profit|an operating profit|a pretax profit|earnings
  loss: a loss|a net loss|an operating loss|a pretax loss|a deficit
  up: rose|increased|grew|climbed|went up|jumped|was up|surged|doubled|advanced|expanded
  down: fell|decreased|declined|dropped|went down|slipped|was down|shrank|halved|plunged|contracted|dipped
  was: was|totalled|amounted to|came to|stood at|reached|came in at
  money: EUR {n} million|${n} million|{n} million euros|USD {n}m|EUR {n} mn|SEK {n} billion|£{n}m|{n} mln euro|${n} billion|EUR{n}m
  share: '{n}%|{n} percent|{n} per cent|{n} pct'
  count: 12|35|60|85|140|220|310|450|700|1,200|2,500
  change: by {share}|{share} to {money}|to {money} from {money}|from {money} to {money}|by {money}|{share} year on year|slightly|sharply|to {money}
  year: 2004|2007|2009|2011|2013|2016|2018|2021|2023
  month: January|March|April|June|August|September|November|December
  when: in {year}|in the first quarter|in the second half of {year}|in {month}|in the third quarter of {year}|last year|in the first nine months|during the period|in fiscal {year}
  before: a year earlier|in {year}|in the same period last year|in the prior quarter|in the corresponding period of {year}|the year before
  versus: compared with|compared to|against|versus|from|after
  lead: '||||||||According to {name}, |{place} - |However, |In addition, |{origin} {trade} {name} said today that |{month} {year} - |As a result, |The managing director said that '
  said: '||||||, the company said|, according to the interim report|, {name} said on Tuesday|, the chief executive said| {when}| {when}'
positive:
  - '{good} {up} {change}{said}'
  - '{when}, {good} {up} {change}'
  - '{who} said that {good} {up} {change} {when}'
  - '{good} {up} {change}, and {good} {up} {change}'
  - '{good} {was} {money}, up from {money} {before}'
  - '{who} reports {good} of {money} {when}, up {share} on the figure {before}'
  - '{good} {was} {money}, an increase of {share}'
  - '{good} improved {change}{said}'
  - '{bad} {down} {change}{said}'
  - '{bad} narrowed {change}{said}'
  - '{who} cut its {bad} to {money} from {money} {before}'
  - '{who} posted {profit} of {money} {when}, {versus} {loss} of {money} {before}'
  - '{good} {was} {money}, {versus} {loss} of {money} {before}'
  - '{who} swung to {profit} of {money} {when}'
  - '{who} expects {good} to be higher than {before}'
  - '{good} is forecast to grow by {share} {when}'
  - '{who} raised its guidance for {good}{said}'
  - '{good} was better than analysts had expected{said}'
  - '{who} has won an order worth {money} to supply {product} to {other}'
  - '{who} has been awarded a contract for {product} in {place}'
  - '{who} received a large order for {product} from {other}'
  - '{other} has chosen {name} to deliver its {product}'
  - '{who} signed a long-term agreement with {other} on {product}'
  - '{who} and {name} have agreed to cooperate on {product} in {place}'
  - '{other} renewed and extended its contract with {name}'
  - The acquisition strengthens the position of {name} in {place}
  - The deal supports our strategy of growing in {product}
  - The new {site} will raise capacity and make production more efficient
  - '{who} is expanding in {place} to meet growing demand'
  - The measures should bring annual savings of {money}
  - '{who} aims to improve {good} and lower its costs'
  - We are very pleased to be working with {other}, the chief executive said
  - We are delighted with the progress that our {product} have made in {place}
  - This is an important step for us and opens new opportunities in {place}
  - Our customers will benefit from faster service and a wider range of {product}
  - The technology lets users save time, energy and money
  - '{who} was named the best supplier of {product} in {place}'
  - '{good} developed favourably and the outlook remains good'
  - Growth was strongest in {place}, where demand stayed brisk
  - The market for {product} is recovering{said}
  - Shares in {name} closed {share} higher
  - Analysts upgraded {name} to buy and lifted their target
  - The trial was a success and the product has been approved for sale
  - The change will have a positive effect on {good}
  - The court dismissed all claims against {name}
  - The strike is over and the planned layoffs have been cancelled
  - '{bad} {was} {money}, down from {money} {before}'
  - '{who} reported {profit} of {money} {when}, up from {money} {before}'
  - '{who} landed a {money} deal to build a {site} for {other}'
  - '{who} has secured financing for its new {site}'
  - '{who} clinched a framework agreement covering {product} in {place}'
  - '{other} has placed a repeat order with {name}'
  - '{name} was selected as the main contractor for the project in {place}'
  - '{who} entered into a strategic partnership with {name} to develop {product}'
  - '{who} said it has signed a distribution deal that takes its {product} into {place}'
  - 'The two businesses complement each other well, and we see clear synergies'
  - 'The merger creates a stronger player with a broader offering'
  - 'The purchase widens our customer base and adds valuable expertise'
  - 'With this investment we can serve our customers better and more quickly'
  - 'The reorganisation makes the group leaner and more competitive'
  - 'The sale frees capital and lets us concentrate on our core business'
  - 'The transaction improves the balance sheet and yields a capital gain of {money}'
  - '{who} will record a gain of {money} on the sale'
  - 'The upgrade cuts emissions and fuel use by {share}'
  - 'Capacity at the {site} will double to {count} thousand tonnes'
  - 'The expansion will create {count} new jobs in {place}'
  - '{who} is hiring {count} people as business picks up'
  - 'The number of subscribers {up} by {share} {when}'
  - 'Sales of {product} were particularly strong, helped by higher prices'
  - 'Efficiency measures have begun to bear fruit'
  - 'We have made good progress and are confident about the rest of the year'
  - 'We see considerable growth potential in {place}'
  - 'We are proud that {other} has placed its trust in us'
  - 'The order confirms our leading position in {product}'
  - 'It was the best year in the history of the company'
  - 'I am satisfied with the result, which exceeded our own targets'
  - 'Our financial position is strong and liquidity is good'
  - 'The new range has been very well received by customers'
  - 'Feedback from the pilot has been encouraging'
  - 'The solution gives operators higher reliability at a lower cost'
  - 'The new design is lighter, safer and easier to maintain'
  - 'This cooperation enables us to reach new customers and markets'
  - 'Her long experience will be a great asset to the team'
  - '{who} gained market share in all of its main markets'
  - '{who} became the largest supplier of {product} in {place}'
  - '{who} targets annual growth of at least {share}'
  - '{who} returned to profit {when}'
  - 'The division turned profitable sooner than planned'
  - 'The board proposes to raise the dividend to {n} cents'
  - 'The share issue was oversubscribed'
  - 'The patent gives {name} exclusive rights in {place}'
  - 'Production has resumed and is back at full speed'
  - 'Lower costs and a better mix lifted the margin'
  - 'Demand is expected to strengthen during {year}'
  - 'The stock gained {share} to {money} on the news'
  - 'The main index ended the day up {share}'
  - 'The rating agency revised its outlook on {name} to positive'
  - 'Both divisions increased their sales and earnings'
  - 'The deal is expected to add to earnings from {year}'
  - 'Cash flow turned positive {when}'
negative:
  - '{good} {down} {change}{said}'
  - '{when}, {good} {down} {change}'
  - '{who} said that {good} {down} {change} {when}'
  - '{good} {down} {change}, and {good} {down} {change}'
  - '{good} {was} {money}, down from {money} {before}'
  - '{who} reports {good} of {money} {when}, down {share} on the figure {before}'
  - '{good} {was} {money}, a decrease of {share}'
  - '{good} weakened {change}{said}'
  - '{bad} {up} {change}{said}'
  - '{bad} widened {change}{said}'
  - '{who} posted {loss} of {money} {when}, {versus} {profit} of {money} {before}'
  - '{bad} {was} {money}, {versus} {profit} of {money} {before}'
  - '{who} slipped to {loss} of {money} {when}'
  - '{who} expects {good} to be lower than {before}'
  - '{who} issued a profit warning and lowered its guidance for {good}'
  - '{good} fell short of expectations{said}'
  - '{who} will cut {count} jobs in {place}'
  - '{who} is to lay off {count} employees temporarily at its {site}'
  - Talks with staff ended, and {count} people will be made redundant
  - '{who} will close its {site} in {place} because of weak demand'
  - Production at the {site} has been halted by a strike
  - A fire damaged the {site}, and deliveries will be delayed
  - '{other} has cancelled its order for {product}'
  - '{who} lost the contract to a rival'
  - '{who} was fined {money} and faces a lawsuit from {other}'
  - Higher raw material prices burdened the result{said}
  - The market for {product} remains difficult and prices are under pressure
  - '{who} will book a write-down of {money}{said}'
  - Shares in {name} closed {share} lower
  - Analysts downgraded {name} and cut their target
  - The dispute will have a negative effect on {good}
  - '{bad} {was} {money}, up from {money} {before}'
  - '{who} reported {profit} of {money} {when}, down from {money} {before}'
  - '{who} made {loss} of {money} {when}'
  - '{who} began negotiations on staff reductions affecting {count} people'
  - 'The workforce will be reduced by {count}, mostly through dismissals'
  - 'All staff at the {site} will be furloughed for several weeks'
  - 'Output will be scaled back because orders have dried up'
  - 'Customers postponed investments as the economy weakened'
  - 'The result was unsatisfactory and the outlook is uncertain'
  - 'We are disappointed with our performance {when}'
  - 'Competition intensified and margins narrowed'
  - 'One-off costs of {money} weighed on the result'
  - 'The number of passengers {down} by {share} {when}'
  - 'The unit remained unprofitable'
  - '{who} no longer expects to reach its target for {year}'
  - '{who} will pay no dividend for {year} because of the losses'
  - 'The subsidiary has filed for bankruptcy'
  - 'The project has been suspended for lack of funding'
  - 'The authorities rejected the application'
  - '{who} is recalling its {product} over a fault'
  - 'The stock lost {share} to {money} on the news'
  - 'The main index ended the day down {share}'
  - 'Demand is expected to weaken further during {year}'
  - '{who} lost market share in {place}'
  - 'Cash flow turned negative {when}'
neutral:
  - '{good} {was} {money}{said}'
  - '{who} had {good} of {money} {when} and employs {count} people'
  - '{good} {was} {money}, and {good} {was} {money}'
  - '{good} is expected to stay at the level of {year}'
  - '{place} accounts for {share} of {good}'
  - The order is worth about {money}
  - The investment is estimated at {money}
  - The parties did not disclose the price
  - No financial terms were given
  - The transaction will have no material effect on {good}
  - The sale is subject to approval by the competition authorities
  - The deal is expected to close {when}
  - Deliveries are scheduled to begin {when}
  - Work will start in {month} and be completed {when}
  - The contract covers the design, delivery and installation of {product}
  - The agreement runs for three years, with an option for two more
  - '{who} makes and sells {product} and {product}'
  - '{name} is a leading provider of {product}, with operations in {place} and {place}'
  - '{name}, founded in {year}, is based in {place} and has {count} employees'
  - '{who} is organised in three divisions, {product}, {product} and {product}'
  - '{who} offers solutions and services for customers in {place}'
  - Its customers include {name}, {name} and {other}
  - The shares of {name} are listed on the main exchange
  - '{name} holds {share} of the shares and votes in {name}'
  - After the transaction {name} will own {share} of the joint company
  - '{who} will sell its {site} in {place} to {name} for {money}'
  - '{who} is buying {share} of {name}'
  - '{who} is moving its {site} to {place}'
  - The {count} employees will transfer to the new owner on their present terms
  - The board proposes a dividend of {n} cents a share for {year}
  - The annual general meeting will be held in {month}
  - The meeting authorised the board to issue up to {count} thousand new shares
  - Following the subscriptions, the share capital increases by {money}
  - The options may be exercised from {month} {year}
  - '{who} has appointed a new finance director, who starts in {month}'
  - She previously held several management posts at {name}
  - '{who} will publish its results for {year} in {month}'
  - A conference call for analysts and media will be held at noon
  - More information is available on the website of {name}
  - This release may not be distributed in {place}
  - The report describes the business, its strategy and its main competitors
  - The new {site} will have a floor area of {count} square metres
  - The {site} can produce {count} thousand tonnes a year
  - The range comes in several sizes and works with existing {product}
  - The service will be available in {place} from {month}
  - The loan of {money} matures in {year} and will be used for general purposes
  - '{who} declined to comment on the report'
  - No decision has been made, and the options are still being studied
  - The segment will be reported under {product} from {year}
  - The figures are unaudited and follow the same accounting rules as {before}
  - Our aim is to serve customers in {place} from one {site}
  - The project is carried out together with {other}
  - '{who} develops, markets and maintains {product} for industrial customers'
  - '{name} is one of the largest makers of {product} in {place}'
  - '{name} is an international group that specialises in advanced {product}'
  - 'The business is part of the {product} division of {name}'
  - 'The target company has {count} staff and yearly sales of about {money}'
  - 'The seller is a fund managed by {name}'
  - 'The purchase price will be paid partly in cash and partly in shares'
  - 'The acquired business will be consolidated from {month} {year}'
  - 'The final price depends on results over the next two years'
  - 'The order will be booked {when}'
  - 'The value of the agreement is confidential'
  - 'The delivery also includes training, spare parts and commissioning'
  - 'The equipment will be built at the {site} in {place}'
  - 'Construction is due to take about eighteen months'
  - 'The building will house offices, shops and {count} parking spaces'
  - 'The property is close to the railway station and the city centre'
  - 'The vessel is {count} metres long and sails between two ports'
  - 'The system consists of a server, sensors and a user interface'
  - 'The device has a touch screen and a built-in camera'
  - 'The product is used mainly in construction and packaging'
  - 'Users can register online or by phone'
  - 'Prices start at {money}, before taxes'
  - 'The brand will keep its present name'
  - '{who} will change its name {when}'
  - 'The subsidiaries will be merged into the parent company'
  - 'The changes do not affect the number of staff'
  - 'The outlook for {year} is unchanged'
  - 'The remaining {share} is held by management and private investors'
  - 'The holding of {name} has passed the threshold of {share}'
  - '{who} bought back {count} thousand of its own shares at an average of {money}'
  - 'Each right entitles its holder to one new share'
  - 'The subscription period ends in {month}'
  - 'The new shares were entered in the register today'
  - 'The bond pays a fixed coupon of {share}'
  - 'The record date for the payment is in {month}'
  - 'All members of the board were re-elected'
  - 'He will report to the chief executive and join the management team'
  - 'The finance director is leaving to take up another post'
  - '{name} acted as adviser on the transaction'
  - 'The offer is open until {month} and is subject to customary conditions'
  - 'The parties will continue their discussions {when}'
  - 'The survey covered {count} companies in {place}'
  - 'The study gives forecasts and profiles of the main suppliers'
  - 'The presentation and a webcast can be found online'
  - 'Statements about the future involve risks and uncertainties'
  - 'The market in {place} is estimated at {money} a year'
  - 'About {share} of production is exported'
  - 'The bank has {count} branches and total assets of {money}'
  - 'It is too early to say what will happen next'
  - 'The company gave no further details'
  - 'Comparison figures have been restated'
  - '{who} will show its {product} at a trade fair in {month}'
  - 'The first phase involves two locations'
  - 'The raw material comes from suppliers in {place}'
