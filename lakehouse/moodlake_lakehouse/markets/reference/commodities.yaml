# Commodities: the phrases that name them in any case, the sectors they feed, and their leading
# exporters around 2020. Model-written, from general knowledge: --trade gives exporters from data.
crude petroleum:
  keywords: [oil, crude, crude oil, brent, wti, petroleum, oilfield, oilfields]
  sectors: [Energy]
  exporters: [Saudi Arabia, Russia, United States, Canada, Iraq, United Arab Emirates, Nigeria, Kuwait,
    Norway, Kazakhstan, Brazil, Angola, Mexico, Iran, Libya, Oman, Venezuela]
refined petroleum:
  keywords: [gasoline, petrol, diesel, jet fuel, fuel oil, refinery, refineries, petroleum products]
  sectors: [Energy, Industrials]
  exporters: [United States, Russia, Netherlands, Singapore, India, South Korea, Saudi Arabia,
    United Arab Emirates]
natural gas:
  keywords: [lng, petroleum gas, liquefied natural gas, gas pipeline, gas pipelines, gas supply, gas supplies,
    gas exports, gas field, gas fields]
  sectors: [Energy, Utilities]
  exporters: [United States, Qatar, Australia, Russia, Norway, Algeria, Canada, Malaysia, Turkmenistan]
coal:
  keywords: [coal briquettes, coking coal]
  sectors: [Utilities, Materials]
  exporters: [Australia, Indonesia, Russia, United States, South Africa, Colombia, Mongolia]
uranium:
  sectors: [Utilities]
  exporters: [Kazakhstan, Canada, Namibia, Australia, Niger, Uzbekistan]
gold:
  keywords: [bullion]
  sectors: [Gold, Materials]
  exporters: [Switzerland, Hong Kong, United Arab Emirates, United Kingdom, United States, Russia,
    Australia, South Africa, Canada, Ghana, Peru]
platinum:
  keywords: [palladium]
  sectors: [Materials, Consumer Discretionary]
  exporters: [South Africa, Russia, United Kingdom, Zimbabwe]
copper:
  keywords: [copper ore, refined copper]
  sectors: [Materials, Industrials]
  exporters: [Chile, Peru, Democratic Republic of the Congo, Zambia, Australia]
iron ore:
  keywords: [iron]
  sectors: [Materials]
  exporters: [Australia, Brazil, South Africa, Canada, Ukraine]
steel:
  keywords: [iron and steel, iron products, iron alloys]
  sectors: [Materials, Industrials, Real Estate]
  exporters: [China, Japan, Germany, South Korea, Russia, Turkey]
aluminium:
  keywords: [aluminum, raw aluminium, alumina, bauxite]
  sectors: [Materials, Industrials]
  exporters: [Canada, Russia, United Arab Emirates, India, China, Australia, Guinea]
battery metals:
  keywords: [lithium, cobalt, nickel]
  sectors: [Materials, Consumer Discretionary]
  exporters: [Australia, Chile, Democratic Republic of the Congo, Indonesia, China, Russia]
rare earths:
  keywords: [rare earth]
  sectors: [Technology, Industrials]
  exporters: [China, Myanmar, Australia, Malaysia]
lumber:
  keywords: [timber, sawn wood]
  sectors: [Real Estate, Materials]
  exporters: [Canada, Russia, Sweden, Germany, Finland]
fertilizers:
  keywords: [fertilizer, fertiliser, fertilisers, potash]
  sectors: [Materials]
  exporters: [Russia, China, Canada, Morocco, Belarus]
integrated circuits:
  keywords: [integrated circuit, semiconductor, semiconductors, chip, chips, microchip, microchips,
    chipmaker, chipmakers]
  sectors: [Technology]
  exporters: [Taiwan, South Korea, China, Malaysia, Singapore, Japan, United States, Vietnam, Philippines]
computers and phones:
  keywords: [computers, laptops, telephones, smartphone, smartphones, iphone, iphones, consumer electronics]
  sectors: [Technology]
  exporters: [China, Vietnam, Mexico, Taiwan, Thailand]
telecom equipment:
  keywords: [telecoms equipment, broadcasting equipment, network equipment, 5g equipment, 5g gear]
  sectors: [Telecommunications]
  exporters: [China, Vietnam, South Korea, Sweden, Finland]
cars:
  keywords: [autos, automobiles, motor vehicles, vehicle parts, cars and vehicle parts, auto parts, car parts]
  sectors: [Consumer Discretionary]
  exporters: [Germany, Japan, United States, Mexico, South Korea, Canada, Spain]
clothing:
  keywords: [apparel, clothing and apparel, garments, textiles, footwear, cotton]
  sectors: [Consumer Discretionary]
  exporters: [China, Vietnam, Bangladesh, India, Turkey, Cambodia]
aircraft:
  keywords: [aircraft parts, jet engines]
  sectors: [Industrials]
  exporters: [United States, France, Germany, Canada, Brazil]
medicines:
  keywords: [packaged medicines, pharmaceuticals, drug ingredients, generic drugs, medical supplies]
  sectors: [Healthcare]
  exporters: [Germany, Switzerland, Ireland, Belgium, United States, India, China]
grain:
  keywords: [grains, wheat, corn, maize, barley]
  sectors: [Consumer Staples]
  exporters: [United States, Russia, Ukraine, Canada, Argentina, France, Australia, Brazil]
soybeans:
  keywords: [soybean, soy, soya, soybean oil, soybean meal]
  sectors: [Consumer Staples]
  exporters: [Brazil, United States, Argentina, Paraguay]
palm oil:
  sectors: [Consumer Staples]
  exporters: [Indonesia, Malaysia]
sugar:
  keywords: [raw sugar]
  sectors: [Consumer Staples]
  exporters: [Brazil, India, Thailand]
coffee:
  keywords: [coffee beans]
  sectors: [Consumer Staples, Consumer Discretionary]
  exporters: [Brazil, Vietnam, Colombia, Honduras, Ethiopia]
cocoa:
  keywords: [cocoa beans]
  sectors: [Consumer Staples]
  exporters: [Ivory Coast, Ghana, Ecuador, Cameroon]
meat:
  keywords: [beef, pork, poultry]
  sectors: [Consumer Staples]
  exporters: [Brazil, United States, Australia, Spain, New Zealand]
