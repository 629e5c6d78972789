# What a disrupted supply of each commodity does to each industry: from -1, it cannot do without, to
# 1, it lives by selling it. Model-written, from general knowledge, and not fitted to any prices.
aerospace parts: {aircraft: -0.5, aluminium: -0.15, rare earths: -0.1}
aircraft making: {aircraft: -0.8, aluminium: -0.25}
airlines: {crude petroleum: -0.6, refined petroleum: -0.8, aircraft: -0.3}
apparel: {clothing: -0.8, sea freight: -0.3}
asset management: {}
banking: {}
cars: {cars: -0.6, battery metals: -0.4, integrated circuits: -0.3, steel: -0.25, aluminium: -0.25,
  rare earths: -0.2, platinum: -0.1, sea freight: -0.15}
chemicals: {crude petroleum: -0.1, natural gas: -0.15}
chip design: {integrated circuits: -0.9, computers and phones: -0.3}
chip making: {integrated circuits: -0.4, computers and phones: -0.4}
copper mining: {copper: 0.9}
defence: {rare earths: -0.2, aluminium: -0.1}
delivery: {crude petroleum: -0.2, refined petroleum: -0.3}
devices: {computers and phones: -0.9, integrated circuits: -0.6, rare earths: -0.2, battery metals: -0.1}
electric utilities: {natural gas: -0.2, coal: -0.1, uranium: -0.1}
general retail: {sea freight: -0.3, clothing: -0.15, computers and phones: -0.1, meat: -0.1}
gold mining: {gold: 0.9}
home improvement: {lumber: -0.3, sea freight: -0.2}
household products: {palm oil: -0.15}
industrial gases: {natural gas: -0.2}
insurance: {}
integrated oil: {crude petroleum: 0.6, natural gas: 0.3, refined petroleum: 0.2}
internet: {}
machinery: {steel: -0.4, integrated circuits: -0.1, sea freight: -0.1}
media: {}
medical equipment: {medicines: -0.1}
network equipment: {telecom equipment: -0.4, integrated circuits: -0.4}
oil and gas production: {crude petroleum: 1, natural gas: 0.4}
oil services: {crude petroleum: 0.7, natural gas: 0.2}
online retail: {sea freight: -0.25, computers and phones: -0.1}
packaged food: {cocoa: -0.5, sugar: -0.3, grain: -0.3, palm oil: -0.2, soybeans: -0.1}
paints: {crude petroleum: -0.2}
payments: {}
pharmaceuticals: {medicines: -0.4}
pipelines: {natural gas: 0.2, crude petroleum: 0.15}
property: {}
railways: {grain: -0.15, coal: -0.15, sea freight: -0.2}
refining: {refined petroleum: 0.7, crude petroleum: -0.3}
restaurants: {meat: -0.25, coffee: -0.1, grain: -0.1}
shipping: {sea freight: 0.7, refined petroleum: -0.3}
soft drinks: {sugar: -0.2, aluminium: -0.2}
software: {}
steel making: {steel: 0.8, iron ore: -0.4, coal: -0.3}
telecom carriers: {telecom equipment: -0.2}
tobacco: {}
travel: {refined petroleum: -0.15}
water utilities: {}

# A company of no listed industry has its sector's.
consumer discretionary: {cars: -0.2, clothing: -0.2, sea freight: -0.2}
consumer staples: {grain: -0.15, meat: -0.1, sugar: -0.1}
energy: {crude petroleum: 0.6, natural gas: 0.4}
gold: {gold: 0.9}
healthcare: {medicines: -0.2}
industrials: {steel: -0.2, aluminium: -0.1, refined petroleum: -0.1}
materials: {copper: 0.2, iron ore: 0.2, natural gas: -0.1}
technology: {integrated circuits: -0.4, computers and phones: -0.2}
telecommunications: {telecom equipment: -0.2}
utilities: {natural gas: -0.2, coal: -0.1}
