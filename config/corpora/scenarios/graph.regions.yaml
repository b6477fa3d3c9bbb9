# The countries that OEKG has, by their English names in the Unicode CLDR and some common others.

lookups:
  oekg_region:
    afghanistan: Afghanistan
    åland islands: AlandIslands
    albania: Albania
    algeria: Algeria
    american samoa: AmericanSamoa
    andorra: Andorra
    angola: Angola
    anguilla: Anguilla
    antarctica: Antarctica
    antigua and barbuda: AntiguaAndBarbuda
    argentina: Argentina
    armenia: Armenia
    aruba: Aruba
    australia: Australia
    austria: Austria
    azerbaijan: Azerbaijan
    bahamas: Bahamas
    bahrain: Bahrain
    bangladesh: Bangladesh
    barbados: Barbados
    belarus: Belarus
    belgium: Belgium
    belize: Belize
    benin: Benin
    bermuda: Bermuda
    bhutan: Bhutan
    bolivia: Bolivia
    caribbean netherlands: Bonaire
    bosnia and herzegovina: BosniaAndHerzegovina
    botswana: Botswana
    bouvet island: BouvetIsland
    brazil: Brazil
    british indian ocean territory: BritishIndianOceanTerritory
    brunei: BruneiDarussalam
    bulgaria: Bulgaria
    burkina faso: BurkinaFaso
    burundi: Burundi
    cabo verde: CaboVerde
    cape verde: CaboVerde
    cambodia: Cambodia
    cameroon: Cameroon
    canada: Canada
    cayman islands: CaymanIslands
    central african republic: CentralAfricanRepublic
    chad: Chad
    chile: Chile
    china: China
    christmas island: ChristmasIsland
    cocos (keeling) islands: CocosKeelingIslands
    colombia: Colombia
    comoros: Comoros
    republic of the congo: Congo
    democratic republic of the congo: CongoDemocraticRepublicOf
    dr congo: CongoDemocraticRepublicOf
    cook islands: CookIslands
    costa rica: CostaRica
    côte d'ivoire: CoteDIvoire
    côte d’ivoire: CoteDIvoire
    ivory coast: CoteDIvoire
    croatia: Croatia
    cuba: Cuba
    curaçao: Curacao
    cyprus: Cyprus
    czech republic: Czechia
    czechia: Czechia
    denmark: Denmark
    djibouti: Djibouti
    dominica: Dominica
    dominican republic: DominicanRepublic
    ecuador: Ecuador
    egypt: Egypt
    el salvador: ElSalvador
    equatorial guinea: EquatorialGuinea
    eritrea: Eritrea
    estonia: Estonia
    eswatini: Eswatini
    swaziland: Eswatini
    ethiopia: Ethiopia
    falkland islands: FalklandIslands
    faroe islands: FaroeIslands
    fiji: Fiji
    finland: Finland
    france: France
    french guiana: FrenchGuiana
    french polynesia: FrenchPolynesia
    french southern and antarctic lands: FrenchSouthernTerritories
    gabon: Gabon
    gambia: Gambia
    georgia: Georgia
    germany: Germany
    ghana: Ghana
    gibraltar: Gibraltar
    greece: Greece
    greenland: Greenland
    grenada: Grenada
    guadeloupe: Guadeloupe
    guam: Guam
    guatemala: Guatemala
    guernsey: Guernsey
    guinea: Guinea
    guinea-bissau: Guinea-Bissau
    guyana: Guyana
    haiti: Haiti
    heard island and mcdonald islands: HeardIslandAndMcDonaldIslands
    vatican city: HolySee
    honduras: Honduras
    hong kong: HongKong
    hungary: Hungary
    iceland: Iceland
    india: India
    indonesia: Indonesia
    iran: Iran
    iraq: Iraq
    ireland: Ireland
    isle of man: IsleOfMan
    israel: Israel
    italy: Italy
    jamaica: Jamaica
    japan: Japan
    jersey: Jersey
    jordan: Jordan
    kazakhstan: Kazakhstan
    kenya: Kenya
    kiribati: Kiribati
    north korea: KoreaDemocraticPeoplesRepublicOf
    republic of korea: KoreaRepublicOf
    south korea: KoreaRepublicOf
    kuwait: Kuwait
    kyrgyzstan: Kyrgyzstan
    laos: LaoPeoplesDemocraticRepublic
    latvia: Latvia
    lebanon: Lebanon
    lesotho: Lesotho
    liberia: Liberia
    libya: Libya
    liechtenstein: Liechtenstein
    lithuania: Lithuania
    luxembourg: Luxembourg
    macao: Macao
    north macedonia: Macedonia
    madagascar: Madagascar
    malawi: Malawi
    malaysia: Malaysia
    maldives: Maldives
    mali: Mali
    malta: Malta
    marshall islands: MarshallIslands
    martinique: Martinique
    mauritania: Mauritania
    mauritius: Mauritius
    mayotte: Mayotte
    mexico: Mexico
    micronesia: Micronesia
    moldova: Moldova
    monaco: Monaco
    mongolia: Mongolia
    montenegro: Montenegro
    montserrat: Montserrat
    morocco: Morocco
    mozambique: Mozambique
    myanmar: Myanmar
    namibia: Namibia
    nauru: Nauru
    nepal: Nepal
    netherlands: Netherlands
    the netherlands: Netherlands
    new caledonia: NewCaledonia
    new zealand: NewZealand
    nicaragua: Nicaragua
    niger: Niger
    nigeria: Nigeria
    niue: Niue
    norfolk island: NorfolkIsland
    northern mariana islands: NorthernMarianaIslands
    norway: Norway
    oman: Oman
    pakistan: Pakistan
    palau: Palau
    palestine: Palestine
    palestinian territories: Palestine
    panama: Panama
    papua new guinea: PapuaNewGuinea
    paraguay: Paraguay
    peru: Peru
    philippines: Philippines
    the philippines: Philippines
    pitcairn islands: Pitcairn
    poland: Poland
    portugal: Portugal
    puerto rico: PuertoRico
    qatar: Qatar
    réunion: Reunion
    romania: Romania
    russia: RussianFederation
    russian federation: RussianFederation
    rwanda: Rwanda
    saint barthélemy: SaintBarthelemy
    saint helena: SaintHelena
    saint kitts and nevis: SaintKittsAndNevis
    saint lucia: SaintLucia
    saint martin: SaintMartin
    saint pierre and miquelon: SaintPierreAndMiquelon
    saint vincent and grenadines: SaintVincentAndTheGrenadines
    samoa: Samoa
    san marino: SanMarino
    são tomé and príncipe: SaoTomeAndPrincipe
    saudi arabia: SaudiArabia
    senegal: Senegal
    serbia: Serbia
    seychelles: Seychelles
    sierra leone: SierraLeone
    singapore: Singapore
    sint maarten: SintMaarten
    slovakia: Slovakia
    slovenia: Slovenia
    solomon islands: SolomonIslands
    somalia: Somalia
    south africa: SouthAfrica
    south georgia and south sandwich islands: SouthGeorgiaAndTheSouthSandwichIslands
    south sudan: SouthSudan
    spain: Spain
    sri lanka: SriLanka
    sudan: Sudan
    suriname: Suriname
    svalbard and jan mayen: SvalbardAndJanMayen
    sweden: Sweden
    switzerland: Switzerland
    syria: SyrianArabRepublic
    taiwan: Taiwan
    tajikistan: Tajikistan
    tanzania: Tanzania
    thailand: Thailand
    timor-leste: Timor-Leste
    togo: Togo
    tokelau: Tokelau
    tonga: Tonga
    trinidad and tobago: TrinidadAndTobago
    tunisia: Tunisia
    turkey: Turkey
    türkiye: Turkey
    turkmenistan: Turkmenistan
    turks and caicos islands: TurksAndCaicosIslands
    tuvalu: Tuvalu
    uganda: Uganda
    ukraine: Ukraine
    uae: UnitedArabEmirates
    united arab emirates: UnitedArabEmirates
    great britain: UnitedKingdomOfGreatBritainAndNorthernIreland
    the uk: UnitedKingdomOfGreatBritainAndNorthernIreland
    the united kingdom: UnitedKingdomOfGreatBritainAndNorthernIreland
    uk: UnitedKingdomOfGreatBritainAndNorthernIreland
    united kingdom: UnitedKingdomOfGreatBritainAndNorthernIreland
    u.s. outlying islands: UnitedStatesMinorOutlyingIslands
    the united states: UnitedStatesOfAmerica
    the us: UnitedStatesOfAmerica
    the usa: UnitedStatesOfAmerica
    u.s.: UnitedStatesOfAmerica
    united states: UnitedStatesOfAmerica
    united states of america: UnitedStatesOfAmerica
    us: UnitedStatesOfAmerica
    usa: UnitedStatesOfAmerica
    uruguay: Uruguay
    uzbekistan: Uzbekistan
    vanuatu: Vanuatu
    venezuela: Venezuela
    viet nam: VietNam
    vietnam: VietNam
    british virgin islands: VirginIslandsBritish
    u.s. virgin islands: VirginIslandsUS
    wallis and futuna: WallisAndFutuna
    western sahara: WesternSahara
    yemen: Yemen
    zambia: Zambia
    zimbabwe: Zimbabwe
