# Countries, with their ISO 3166 codes and other names: adjectives, capitals and a few well-known
# places. Names keep their capitals. Model-written.
Afghanistan: {code: AFG, names: [Afghan, Kabul]}
Albania: {code: ALB, names: [Albanian, Tirana]}
Algeria: {code: DZA, names: [Algerian, Algiers]}
Andorra: {code: AND, names: [Andorran]}
Angola: {code: AGO, names: [Angolan, Luanda]}
Antigua and Barbuda: {code: ATG, names: [Antigua, Antiguan]}
Argentina: {code: ARG, names: [Argentine, Argentinian, Buenos Aires]}
Armenia: {code: ARM, names: [Armenian, Yerevan]}
Australia: {code: AUS, names: [Australian, Canberra]}
Austria: {code: AUT, names: [Austrian, Vienna]}
Azerbaijan: {code: AZE, names: [Azerbaijani, Azeri, Baku]}
Bahamas: {code: BHS, names: [The Bahamas, Bahamian, Nassau]}
Bahrain: {code: BHR, names: [Bahraini, Manama]}
Bangladesh: {code: BGD, names: [Bangladeshi, Dhaka]}
Barbados: {code: BRB, names: [Barbadian, Bridgetown]}
Belarus: {code: BLR, names: [Belarusian, Minsk]}
Belgium: {code: BEL, names: [Belgian]}
Belize: {code: BLZ, names: [Belizean, Belmopan]}
Benin: {code: BEN, names: [Beninese, Porto-Novo]}
Bhutan: {code: BTN, names: [Bhutanese, Thimphu]}
Bolivia: {code: BOL, names: [Bolivian, La Paz]}
Bosnia and Herzegovina: {code: BIH, names: [Bosnia, Bosnian, Sarajevo]}
Botswana: {code: BWA, names: [Gaborone]}
Brazil: {code: BRA, names: [Brazilian, Brasília, Brasilia]}
Brunei: {code: BRN, names: [Bruneian, Bandar Seri Begawan]}
Bulgaria: {code: BGR, names: [Bulgarian, Sofia]}
Burkina Faso: {code: BFA, names: [Burkinabe, Ouagadougou]}
Burundi: {code: BDI, names: [Burundian, Gitega]}
Cambodia: {code: KHM, names: [Cambodian, Phnom Penh]}
Cameroon: {code: CMR, names: [Cameroonian, Yaounde]}
Canada: {code: CAN, names: [Canadian, Ottawa]}
Cape Verde: {code: CPV, names: [Cabo Verde, Praia]}
Central African Republic: {code: CAF, names: [Bangui]}
Chad: {code: TCD, names: [Chadian, N'Djamena]}
Chile: {code: CHL, names: [Chilean, Santiago]}
China: {code: CHN, names: [Chinese, Beijing, Sino, Shanghai, Shenzhen, Wuhan, Hubei]}
Colombia: {code: COL, names: [Colombian, Bogotá, Bogota]}
Comoros: {code: COM, names: [Comorian, Moroni]}
Costa Rica: {code: CRI, names: [Costa Rican]}
Croatia: {code: HRV, names: [Croatian, Zagreb]}
Cuba: {code: CUB, names: [Cuban, Havana]}
Cyprus: {code: CYP, names: [Cypriot, Nicosia]}
Czechia: {code: CZE, names: [Czech Republic, Czech, Prague]}
Democratic Republic of the Congo: {code: COD, names: [DRC, DR Congo, Congo, Congolese,
  Democratic Republic of Congo, Kinshasa]}
Denmark: {code: DNK, names: [Danish, Copenhagen]}
Djibouti: {code: DJI, names: [Djiboutian]}
Dominica: {code: DMA, names: [Roseau]}
Dominican Republic: {code: DOM, names: [The Dominican, Dominican, Santo Domingo]}
Ecuador: {code: ECU, names: [Ecuadorian, Ecuadorean, Quito]}
Egypt: {code: EGY, names: [Egyptian, Cairo, Suez Canal]}
El Salvador: {code: SLV, names: [Salvadoran, San Salvador]}
Equatorial Guinea: {code: GNQ, names: [Malabo]}
Eritrea: {code: ERI, names: [Eritrean, Asmara]}
Estonia: {code: EST, names: [Estonian, Tallinn]}
Eswatini: {code: SWZ, names: [Swaziland, Swazi, Mbabane]}
Ethiopia: {code: ETH, names: [Ethiopian, Addis Ababa]}
Fiji: {code: FJI, names: [Fijian, Suva]}
Finland: {code: FIN, names: [Finnish, Helsinki]}
France: {code: FRA, names: [French, Paris]}
Gabon: {code: GAB, names: [Gabonese, Libreville]}
Gambia: {code: GMB, names: [The Gambia, Gambian, Banjul]}
Georgia: {code: GEO, names: [Georgian, Tbilisi]}
Germany: {code: DEU, names: [German, Berlin]}
Ghana: {code: GHA, names: [Ghanaian, Accra]}
Greece: {code: GRC, names: [Greek, Athens]}
Grenada: {code: GRD, names: [Grenadian]}
Guatemala: {code: GTM, names: [Guatemalan]}
Guinea: {code: GIN, names: [Guinean, Conakry]}
Guinea-Bissau: {code: GNB, names: [Bissau]}
Guyana: {code: GUY, names: [Guyanese]}
Haiti: {code: HTI, names: [Haitian, Port-au-Prince]}
Honduras: {code: HND, names: [Honduran, Tegucigalpa]}
Hong Kong: {code: HKG}
Hungary: {code: HUN, names: [Hungarian, Budapest]}
Iceland: {code: ISL, names: [Icelandic, Reykjavik]}
India: {code: IND, names: [Indian, New Delhi, Delhi, Mumbai]}
Indonesia: {code: IDN, names: [Indonesian, Jakarta]}
Iran: {code: IRN, names: [Iranian, Tehran]}
Iraq: {code: IRQ, names: [Iraqi, Baghdad]}
Ireland: {code: IRL, names: [Irish, Dublin]}
Israel: {code: ISR, names: [Israeli, Jerusalem, Tel Aviv]}
Italy: {code: ITA, names: [Italian, Rome]}
Ivory Coast: {code: CIV, names: [Côte d'Ivoire, Cote d'Ivoire, Ivorian, Yamoussoukro, Abidjan]}
Jamaica: {code: JAM, names: [Jamaican]}
Japan: {code: JPN, names: [Japanese, Tokyo]}
Jordan: {code: JOR, names: [Jordanian, Amman]}
Kazakhstan: {code: KAZ, names: [Kazakh, Astana]}
Kenya: {code: KEN, names: [Kenyan, Nairobi]}
Kiribati: {code: KIR, names: [Tarawa]}
Kosovo: {code: XKX, names: [Kosovan, Pristina]}
Kuwait: {code: KWT, names: [Kuwaiti]}
Kyrgyzstan: {code: KGZ, names: [Kyrgyz, Bishkek]}
Laos: {code: LAO, names: [Laotian, Vientiane]}
Latvia: {code: LVA, names: [Latvian, Riga]}
Lebanon: {code: LBN, names: [Lebanese, Beirut]}
Lesotho: {code: LSO, names: [Maseru]}
Liberia: {code: LBR, names: [Liberian, Monrovia]}
Libya: {code: LBY, names: [Libyan, Tripoli]}
Liechtenstein: {code: LIE, names: [Vaduz]}
Lithuania: {code: LTU, names: [Lithuanian, Vilnius]}
Luxembourg: {code: LUX}
Macau: {code: MAC, names: [Macao]}
Madagascar: {code: MDG, names: [Malagasy, Antananarivo]}
Malawi: {code: MWI, names: [Malawian, Lilongwe]}
Malaysia: {code: MYS, names: [Malaysian, Kuala Lumpur]}
Maldives: {code: MDV, names: [Maldivian]}
Mali: {code: MLI, names: [Malian, Bamako]}
Malta: {code: MLT, names: [Maltese, Valletta]}
Marshall Islands: {code: MHL, names: [Marshallese, Majuro]}
Mauritania: {code: MRT, names: [Mauritanian, Nouakchott]}
Mauritius: {code: MUS, names: [Mauritian, Port Louis]}
Mexico: {code: MEX, names: [Mexican]}
Micronesia: {code: FSM, names: [Federated States of Micronesia, Palikir]}
Moldova: {code: MDA, names: [Moldovan, Chisinau]}
Monaco: {code: MCO, names: [Monegasque]}
Mongolia: {code: MNG, names: [Mongolian, Ulaanbaatar]}
Montenegro: {code: MNE, names: [Montenegrin, Podgorica]}
Morocco: {code: MAR, names: [Moroccan, Rabat]}
Mozambique: {code: MOZ, names: [Mozambican, Maputo]}
Myanmar: {code: MMR, names: [Burma, Burmese, Naypyidaw]}
Namibia: {code: NAM, names: [Namibian, Windhoek]}
Nauru: {code: NRU, names: [Nauruan]}
Nepal: {code: NPL, names: [Nepali, Nepalese, Kathmandu]}
Netherlands: {code: NLD, names: [The Netherlands, Dutch, Amsterdam]}
New Zealand: {code: NZL, names: [Wellington]}
Nicaragua: {code: NIC, names: [Nicaraguan, Managua]}
Niger: {code: NER, names: [Nigerien, Niamey]}
Nigeria: {code: NGA, names: [Nigerian, Abuja, Niger Delta]}
North Korea: {code: PRK, names: [North Korean, N. Korea, Pyongyang]}
North Macedonia: {code: MKD, names: [Macedonian, Skopje]}
Norway: {code: NOR, names: [Norwegian, Oslo]}
Oman: {code: OMN, names: [Omani, Muscat]}
Pakistan: {code: PAK, names: [Pakistani, Islamabad]}
Palau: {code: PLW, names: [Palauan]}
Palestine: {code: PSE, names: [Palestinian, Gaza, Gaza Strip, West Bank]}
Panama: {code: PAN, names: [Panamanian,
  Panama Canal]}
Papua New Guinea: {code: PNG, names: [Port Moresby]}
Paraguay: {code: PRY, names: [Paraguayan, Asunción, Asuncion]}
Peru: {code: PER, names: [Peruvian, Lima]}
Philippines: {code: PHL, names: [Philippine, Filipino, Manila]}
Poland: {code: POL, names: [Polish, Warsaw]}
Portugal: {code: PRT, names: [Portuguese, Lisbon]}
Qatar: {code: QAT, names: [Qatari, Doha]}
Republic of the Congo: {code: COG, names: [Republic of Congo, Congo Republic, Congo-Brazzaville,
  Congo (Brazzaville), Brazzaville]}
Romania: {code: ROU, names: [Romanian, Bucharest]}
Russia: {code: RUS, names: [Russian, Russian Federation, Moscow, Kremlin]}
Rwanda: {code: RWA, names: [Rwandan, Kigali]}
Saint Kitts and Nevis: {code: KNA, names: [St Kitts, Basseterre]}
Saint Lucia: {code: LCA, names: [St Lucia, Castries]}
Saint Vincent and the Grenadines: {code: VCT, names: [Kingstown]}
Samoa: {code: WSM, names: [Samoan, Apia]}
San Marino: {code: SMR}
Sao Tome and Principe: {code: STP, names: [Sao Tome]}
Saudi Arabia: {code: SAU, names: [Saudi, Saudis, Riyadh,
  Aramco]}
Senegal: {code: SEN, names: [Senegalese, Dakar]}
Serbia: {code: SRB, names: [Serbian, Belgrade]}
Seychelles: {code: SYC, names: [Seychellois]}
Sierra Leone: {code: SLE, names: [Sierra Leonean, Freetown]}
Singapore: {code: SGP, names: [Singaporean]}
Slovakia: {code: SVK, names: [Slovak, Bratislava]}
Slovenia: {code: SVN, names: [Slovenian, Ljubljana]}
Solomon Islands: {code: SLB, names: [Honiara]}
Somalia: {code: SOM, names: [Somali, Mogadishu]}
South Africa: {code: ZAF, names: [South African, Pretoria]}
South Korea: {code: KOR, names: [South Korean, S. Korea, Korea, Korean, Seoul]}
South Sudan: {code: SSD, names: [South Sudanese, Juba]}
Spain: {code: ESP, names: [Spanish, Madrid]}
Sri Lanka: {code: LKA, names: [Sri Lankan, Colombo]}
Sudan: {code: SDN, names: [Sudanese, Khartoum]}
Suriname: {code: SUR, names: [Surinamese, Paramaribo]}
Sweden: {code: SWE, names: [Swedish, Stockholm]}
Switzerland: {code: CHE, names: [Swiss, Bern]}
Syria: {code: SYR, names: [Syrian, Damascus]}
Taiwan: {code: TWN, names: [Taiwanese, Taipei, Chinese Taipei, Hsinchu]}
Tajikistan: {code: TJK, names: [Tajik, Dushanbe]}
Tanzania: {code: TZA, names: [Tanzanian, Dodoma]}
Thailand: {code: THA, names: [Thai, Bangkok]}
Timor-Leste: {code: TLS, names: [East Timor, Timorese, Dili]}
Togo: {code: TGO, names: [Togolese, Lome]}
Tonga: {code: TON, names: [Tongan, Nuku'alofa]}
Trinidad and Tobago: {code: TTO, names: [Trinidad, Trinidadian, Port of Spain]}
Tunisia: {code: TUN, names: [Tunisian, Tunis]}
Turkey: {code: TUR, names: [Türkiye, Turkiye, Turkish, Ankara]}
Turkmenistan: {code: TKM, names: [Turkmen, Ashgabat]}
Tuvalu: {code: TUV, names: [Funafuti]}
Uganda: {code: UGA, names: [Ugandan, Kampala]}
Ukraine: {code: UKR, names: [Ukrainian, Kyiv, Kiev]}
United Arab Emirates: {code: ARE, names: [UAE, Emirati, Abu Dhabi, Dubai]}
United Kingdom: {code: GBR, names: [UK, U.K., Britain, British, England, Scotland, Wales, Northern Ireland,
  London]}
United States: {code: USA, names: [US, U.S., USA, United States of America, American, Americans,
  Washington, California, Texas, Florida, Louisiana,
  Gulf of Mexico, Gulf Coast]}
Uruguay: {code: URY, names: [Uruguayan, Montevideo]}
Uzbekistan: {code: UZB, names: [Uzbek, Tashkent]}
Vanuatu: {code: VUT, names: [Port Vila]}
Venezuela: {code: VEN, names: [Venezuelan, Caracas]}
Vietnam: {code: VNM, names: [Viet Nam, Vietnamese, Hanoi]}
Yemen: {code: YEM, names: [Yemeni, Sanaa]}
Zambia: {code: ZMB, names: [Zambian, Lusaka]}
Zimbabwe: {code: ZWE, names: [Zimbabwean, Harare]}
