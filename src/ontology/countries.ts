/** Each country or continent: its name, then its other names and adjectives. Adjectives of two countries are left out. */
const COUNTRIES = `
Afghanistan, Afghan; Albania, Albanian; Algeria, Algerian; Andorra, Andorran; Angola, Angolan;
Antigua and Barbuda, Antiguan; Argentina, Argentine, Argentinian, Argentinean; Armenia, Armenian;
Australia, Australian; Austria, Austrian; Azerbaijan, Azerbaijani, Azeri; Bahamas, Bahamian; Bahrain, Bahraini;
Bangladesh, Bangladeshi; Barbados, Barbadian; Belarus, Belarusian; Belgium, Belgian; Belize, Belizean;
Benin, Beninese; Bhutan, Bhutanese; Bolivia, Bolivian; Bosnia and Herzegovina, Bosnia, Bosnia-Herzegovina, Bosnian;
Botswana; Brazil, Brazilian; Brunei, Bruneian; Bulgaria, Bulgarian; Burkina Faso, Burkinabe; Burundi, Burundian;
Cambodia, Cambodian; Cameroon, Cameroonian; Canada, Canadian; Cape Verde, Cabo Verde, Cape Verdean;
Central African Republic; Chad, Chadian; Chile, Chilean; China, People's Republic of China, PRC, Chinese;
Colombia, Colombian; Comoros, Comorian; Democratic Republic of the Congo, DR Congo, DRC; Republic of the Congo;
Costa Rica, Costa Rican; Croatia, Croatian; Cuba, Cuban; Cyprus, Cypriot; Czech Republic, Czechia, Czech;
Denmark, Danish; Djibouti, Djiboutian; Dominica; Dominican Republic; East Timor, Timor-Leste, Timorese;
Ecuador, Ecuadorian; Egypt, Egyptian; El Salvador, Salvadoran; Equatorial Guinea; Eritrea, Eritrean;
Estonia, Estonian; Eswatini, Swaziland, Swazi; Ethiopia, Ethiopian; Fiji, Fijian; Finland, Finnish; France, French;
Gabon, Gabonese; Gambia, Gambian; Georgia, Georgian; Germany, Federal Republic of Germany, German; Ghana, Ghanaian;
Greece, Greek; Grenada, Grenadian; Guatemala, Guatemalan; Guinea, Guinean; Guinea-Bissau; Guyana, Guyanese;
Haiti, Haitian; Honduras, Honduran; Hungary, Hungarian; Iceland, Icelandic; India, Indian; Indonesia, Indonesian;
Iran, Iranian; Iraq, Iraqi; Ireland, Republic of Ireland, Irish; Israel, Israeli; Italy, Italian;
Ivory Coast, Côte d'Ivoire, Ivorian; Jamaica, Jamaican; Japan, Japanese; Jordan, Jordanian; Kazakhstan, Kazakh;
Kenya, Kenyan; Kiribati; Korea, Korean; North Korea, DPRK, North Korean; South Korea, Republic of Korea, South Korean;
Kosovo, Kosovar; Kuwait, Kuwaiti; Kyrgyzstan, Kyrgyz; Laos, Laotian; Latvia, Latvian; Lebanon, Lebanese; Lesotho;
Liberia, Liberian; Libya, Libyan; Liechtenstein; Lithuania, Lithuanian; Luxembourg, Luxembourgish;
Madagascar, Malagasy; Malawi, Malawian; Malaysia, Malaysian; Maldives, Maldivian; Mali, Malian; Malta, Maltese;
Marshall Islands, Marshallese; Mauritania, Mauritanian; Mauritius, Mauritian; Mexico, Mexican;
Micronesia, Micronesian; Moldova, Moldovan; Monaco, Monegasque; Mongolia, Mongolian; Montenegro, Montenegrin;
Morocco, Moroccan; Mozambique, Mozambican; Myanmar, Burma, Burmese; Namibia, Namibian; Nauru, Nauruan;
Nepal, Nepalese, Nepali; Netherlands, Dutch; New Zealand; Nicaragua, Nicaraguan; Niger, Nigerien; Nigeria, Nigerian;
North Macedonia; Norway, Norwegian; Oman, Omani; Pakistan, Pakistani; Palau, Palauan; Palestine, Palestinian;
Panama, Panamanian; Papua New Guinea; Paraguay, Paraguayan; Peru, Peruvian; Philippines, Philippine, Filipino;
Poland, Polish; Portugal, Portuguese; Qatar, Qatari; Romania, Romanian; Russia, Russian Federation, Russian;
Rwanda, Rwandan; Saint Kitts and Nevis; Saint Lucia; Saint Vincent and the Grenadines; Samoa, Samoan; San Marino;
São Tomé and Príncipe; Saudi Arabia, Saudi, Saudi Arabian; Senegal, Senegalese; Serbia, Serbian;
Seychelles, Seychellois; Sierra Leone, Sierra Leonean; Singapore, Singaporean; Slovakia, Slovak, Slovakian;
Slovenia, Slovene, Slovenian; Solomon Islands; Somalia, Somali, Somalian; South Africa, South African;
South Sudan, South Sudanese; Spain, Spanish; Sri Lanka, Sri Lankan; Sudan, Sudanese; Suriname, Surinamese;
Sweden, Swedish; Switzerland, Swiss; Syria, Syrian; Taiwan, Taiwanese; Tajikistan, Tajik; Tanzania, Tanzanian;
Thailand, Thai; Togo, Togolese; Tonga, Tongan; Trinidad and Tobago, Trinidadian; Tunisia, Tunisian;
Turkey, Türkiye, Turkish; Turkmenistan, Turkmen; Tuvalu, Tuvaluan; Uganda, Ugandan; Ukraine, Ukrainian;
United Arab Emirates, UAE, Emirati; United Kingdom, UK, Britain, Great Britain, British;
United States, United States of America, US, USA, America, American; Uruguay, Uruguayan; Uzbekistan, Uzbek; Vanuatu;
Vatican City; Venezuela, Venezuelan; Vietnam, Vietnamese; Yemen, Yemeni; Zambia, Zambian; Zimbabwe, Zimbabwean;
England, English; Scotland, Scottish; Wales, Welsh; Northern Ireland, Northern Irish; Puerto Rico, Puerto Rican`;

/** Their towns now lie in other countries. */
const FORMER_COUNTRIES = `
Soviet Union, Union of Soviet Socialist Republics, USSR, Soviet; Yugoslavia, Yugoslav, Yugoslavian;
Czechoslovakia, Czechoslovak; East Germany, German Democratic Republic, GDR, East German; West Germany, West German;
Prussia, Prussian; Persia, Persian; Ottoman Empire, Ottoman; Byzantine Empire, Byzantine`;

const CONTINENTS = `
Africa, African; Antarctica; Asia, Asian; Europe, European; Latin America, Latin American;
Middle East, Middle Eastern; North America, North American; Oceania; Scandinavia, Scandinavian;
South America, South American`;

/** What lies in a country, and often stands in its stead after a town's name. */
const REGIONS: Readonly<Record<string, string>> = {
  "United States": `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia,
    Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan,
    Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York,
    North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota,
    Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, Wyoming`,
  Canada: `Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland, Nova Scotia, Ontario,
    Prince Edward Island, Quebec, Saskatchewan`,
  Australia: "New South Wales, Queensland, South Australia, Tasmania, Victoria, Western Australia",
  "United Kingdom": "England, Scotland, Wales, Northern Ireland",
};

const list = (names: string): string[] => names.split(",").map((name) => name.trim());

export const COUNTRY_NAMES: readonly (readonly string[])[] = COUNTRIES.split(";").map(list);
export const FORMER_COUNTRY_NAMES: readonly (readonly string[])[] = FORMER_COUNTRIES.split(";").map(list);
export const CONTINENT_NAMES: readonly (readonly string[])[] = CONTINENTS.split(";").map(list);
export const REGION_COUNTRIES: readonly (readonly [region: string, country: string])[] = Object.entries(
  REGIONS,
).flatMap(([country, regions]) => list(regions).map((region) => [region, country] as const));
