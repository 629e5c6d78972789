# Commodities: the phrases that name them in any case, and their leading exporters around 2020,
# largest first. Model-written, from general knowledge: --trade gives exporters from data.
crude petroleum:
  keywords: [oil, crude, crude oil, brent, wti, petroleum, oilfield, oilfields, tanker, tankers]
  exporters: [Saudi Arabia, Russia, United States, Canada, Iraq, United Arab Emirates, Nigeria, Kuwait,
    Norway, Kazakhstan, Brazil, Angola, Mexico, Iran, Libya, Oman, Venezuela]
refined petroleum:
  keywords: [gasoline, fuel, petrol, diesel, jet fuel, fuel oil, refinery, refineries, petroleum products]
  exporters: [United States, Russia, Netherlands, Singapore, India, South Korea, Saudi Arabia,
    United Arab Emirates]
natural gas:
  keywords: [gas, lng, petroleum gas, liquefied natural gas, gas pipeline, gas pipelines, gas supply, gas supplies,
    gas exports, gas field, gas fields]
  exporters: [United States, Qatar, Australia, Russia, Norway, Algeria, Canada, Malaysia, Turkmenistan]
coal:
  keywords: [coal briquettes, coking coal]
  exporters: [Australia, Indonesia, Russia, United States, South Africa, Colombia, Mongolia]
uranium:
  exporters: [Kazakhstan, Canada, Namibia, Australia, Niger, Uzbekistan]
gold:
  keywords: [bullion]
  exporters: [Switzerland, Hong Kong, United Arab Emirates, United Kingdom, United States, Russia,
    Australia, South Africa, Canada, Ghana, Peru]
platinum:
  keywords: [palladium]
  exporters: [South Africa, Russia, United Kingdom, Zimbabwe]
copper:
  keywords: [copper ore, refined copper]
  exporters: [Chile, Peru, Democratic Republic of the Congo, Zambia, Australia]
iron ore:
  keywords: [iron]
  exporters: [Australia, Brazil, South Africa, Canada, Ukraine]
steel:
  keywords: [iron and steel, iron products, iron alloys]
  exporters: [China, Japan, Germany, South Korea, Russia, Turkey]
aluminium:
  keywords: [aluminum, raw aluminium, alumina, bauxite]
  exporters: [Canada, Russia, United Arab Emirates, India, China, Australia, Guinea]
battery metals:
  keywords: [lithium, cobalt, nickel]
  exporters: [Australia, Chile, Democratic Republic of the Congo, Indonesia, China, Russia]
rare earths:
  keywords: [rare earth]
  exporters: [China, Myanmar, Australia, Malaysia]
lumber:
  keywords: [timber, sawn wood]
  exporters: [Canada, Russia, Sweden, Germany, Finland]
fertilizers:
  keywords: [fertilizer, fertiliser, fertilisers, potash]
  exporters: [Russia, China, Canada, Morocco, Belarus]
integrated circuits:
  keywords: [integrated circuit, semiconductor, semiconductors, chip, chips, microchip, microchips,
    chipmaker, chipmakers]
  exporters: [Taiwan, South Korea, China, Malaysia, Singapore, Japan, United States, Vietnam, Philippines]
computers and phones:
  keywords: [computers, laptops, telephones, smartphone, smartphones, iphone, iphones, consumer electronics]
  exporters: [China, Vietnam, Mexico, Taiwan, Thailand]
telecom equipment:
  keywords: [telecoms equipment, broadcasting equipment, network equipment, 5g equipment, 5g gear]
  exporters: [China, Vietnam, South Korea, Sweden, Finland]
cars:
  keywords: [autos, auto, car, automobiles, motor vehicles, vehicle parts, cars and vehicle parts, auto parts, car parts]
  exporters: [Germany, Japan, United States, Mexico, South Korea, Canada, Spain]
clothing:
  keywords: [apparel, clothing and apparel, garments, textiles, footwear, cotton]
  exporters: [China, Vietnam, Bangladesh, India, Turkey, Cambodia]
aircraft:
  keywords: [aircraft parts, jet engines]
  exporters: [United States, France, Germany, Canada, Brazil]
medicines:
  keywords: [packaged medicines, pharmaceuticals, drug ingredients, generic drugs, medical supplies]
  exporters: [Germany, Switzerland, Ireland, Belgium, United States, India, China]
grain:
  keywords: [grains, wheat, corn, maize, barley]
  exporters: [United States, Russia, Ukraine, Canada, Argentina, France, Australia, Brazil]
soybeans:
  keywords: [soybean, soy, soya, soybean oil, soybean meal]
  exporters: [Brazil, United States, Argentina, Paraguay]
palm oil:
  exporters: [Indonesia, Malaysia]
sugar:
  keywords: [raw sugar]
  exporters: [Brazil, India, Thailand]
coffee:
  keywords: [coffee beans]
  exporters: [Brazil, Vietnam, Colombia, Honduras, Ethiopia]
cocoa:
  keywords: [cocoa beans]
  exporters: [Ivory Coast, Ghana, Ecuador, Cameroon]
meat:
  keywords: [beef, pork, poultry]
  exporters: [Brazil, United States, Australia, Spain, New Zealand]
sea freight:
  keywords: [suez canal, panama canal, canal, container ship, container ships, container shipping, shipping,
    container port, container ports]
  exporters: [Egypt, Panama, Singapore]  # whose canals and straits it passes
