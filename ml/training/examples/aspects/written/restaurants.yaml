# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
restaurants:
  concepts:
    satisfaction:
      about: The visit, the restaurant as a whole, recommendations and coming back | How pleased the diner is overall | Overall verdict
      words: restaurant | place | recommend | experience | never again | disappointing
    food:
      about: Dishes, taste, freshness, portions and choice on the menu | How good the cooking is and whether there is enough of it | The food
      words: food | dish | menu | delicious | bland | portions | dessert | tasty
    drinks:
      about: Wine, beer, cocktails, coffee and soft drinks | How good the drinks and the choice of them are | Drinks
      words: drinks | wine | beer | cocktail | coffee | tea
    service:
      about: Waiters, manners, waiting times and mistakes with orders | Whether the staff are quick, friendly and attentive | Service
      words: service | staff | waiter | waitress | manager | rude | attentive | slow
    ambience:
      about: Atmosphere, decor, music, noise and seating | How pleasant the place is to sit in | The vibe
      words: atmosphere | decor | music | cosy | noisy | romantic | cramped
    price:
      about: Prices, extra charges and value for money | Whether the meal is worth what it costs | Cost
      words: price | value | expensive | cheap | overpriced | money
    location:
      about: Location, view, access and parking | Where the restaurant is and how easy it is to reach | The spot
      words: location | view | parking | central | hard to find
  reviews: |
    4 Stopped off after the coast walk. {} Cullen skink thick with haddock, {food +3} and a decent pint to go with it. {drinks +1} Had to ask twice for spoons mind {service -1}
    2 Der Zwiebelrostbraten war zäh wie Schuhsohle, {food -3} die Spätzle aus der Tüte. {food -2} Dafür 29 Euro?? {price -2} Bedienung immerhin nett. {service +1}
    5 Las croquetas de rabo de toro son de otro planeta {food +3} y Manolo te trata como si fueras de la familia. {service +3} Volveremos seguro {satisfaction +2}
    1 Une heure dix pour deux galettes complètes, {service -3} arrivées froides en plus. {food -2} Fuyez. {satisfaction -3}
    5 Cacio e pepe cremosa come si deve, {food +3} conto onesto e camerieri simpatici. {price +2, service +2}
    4 Πήγαμε Κυριακή μεσημέρι με τα πεθερικά. {} Τα παϊδάκια λουκούμι, {food +3} το χύμα κρασί έτσι κι έτσι. {drinks -1}
    3 Bitterballen waren prima, {food +1} maar je kunt elkaar amper verstaan door de herrie. {ambience -2}
    2 Борщ еле тёплый, пельмени явно магазинные. {food -2} Интерьер красивый, {ambience +2} но я не стены пришёл есть. {food -1}
    5 İskender efsaneydi, {food +3} çaylar da ikram geldi. {service +2} Herkese tavsiye ederim {satisfaction +3}
    5 Urige Stube, flotte Bedienung und ein Schäufele zum Niederknien {ambience +2, service +2, food +3}
    2 Pagas las vistas y nada más. {price -2, location +1} La paella pasada y con cuatro gambas contadas {food -2}
    4 Petit bouchon sans chichis, {ambience +1} quenelle de brochet bien soufflée {food +2} et pot de côtes très honnête. {drinks +1} On est un peu les uns sur les autres. {ambience -1}
    1 waiter rolled his eyes when my mum asked what was gluten free. {service -3} we left {satisfaction -2}
    3 Ganz okay, mehr nicht. {satisfaction 0}
    3 Menú del día a 14 euros con bebida y postre. {price 0} Las lentejas bien, la merluza seca. {food -1} Para salir del paso {satisfaction 0}
    5 Rien à redire, de l'entrée au dessert. {food +2} Merci à toute l'équipe ! {service +2, satisfaction +2}
    1 Quattro euro di coperto a testa per una tovaglietta di carta, {price -3} e la frittura sapeva di olio vecchio. {food -3} Mai più {satisfaction -3}
    1 Μας χρέωσαν νερά και ψωμί που δεν ζητήσαμε ποτέ {price -2} και όταν το είπαμε ο υπεύθυνος μας ειρωνεύτηκε. {service -3} Μακριά! {satisfaction -3}
    4 Bacalhau à Brás muito bem feito, {food +2} só é pena não haver onde estacionar. {location -1}
    5 Best negroni in town, {drinks +3} low lights, old soul records. {ambience +2} My kind of bar {satisfaction +3}
    1 Lieferung nach 110 Minuten, {service -3} Pizza kalt und am Deckel festgeklebt. {food -3} Ans Telefon geht natürlich keiner {service -2}
    4 buen pulpo a feira y el albariño fresquito {food +2, drinks +2} algo carillo eso si {price -1}
    2 Joli cadre, assiettes tristes. {ambience +2, food -2} Dommage. {satisfaction -1}
    5 Heerlijke rijsttafel gehad, vooral de rendang! {food +3} De eigenaresse legde bij elk schaaltje uit wat het was. {service +2}
    5 Хинкали сочные, хачапури по-аджарски прямо из печи {food +3} и за двоих отдали совсем немного. {price +2}
    4 Vom Wanderparkplatz sind es etwa 20 Minuten zu Fuß. {location 0} Oben wird man mit einem Wahnsinnsblick belohnt. {location +3} Kaiserschmarrn fluffig, {food +2} leider nur Barzahlung. {other -1}
    1 Teníamos reserva a las nueve y nos sentaron a las diez y cuarto, sin una disculpa. {service -3} Al lado de la puerta del baño. {ambience -2} No vuelvo ni invitado. {satisfaction -3}
    3 Le cassoulet se laisse manger {food +1} mais 27 € c'est exagéré {price -2}
    3 Pizza discreta, {food +1} birra sgasata. {drinks -2}
    5 Τραπεζάκια πάνω στο κύμα, {location +3} χταπόδι στα κάρβουνα και παγωμένο ουζάκι. {food +2, drinks +2} Τι άλλο να ζητήσει κανείς {satisfaction +3}
    3 The roast is fine, {food +1} the car park is a nightmare {location -2} and nobody seems to know whose table is whose. {service -2}
    2 Pierogi rozgotowane, żurek bez smaku. {food -2} Kelnerka miła, {service +2} ale to za mało żeby wrócić. {satisfaction -2}
    5 bester döner der stadt, brot selbstgebacken {food +3}
    5 Un vermut de grifo buenísimo, {drinks +3} gildas y ambiente de barrio de toda la vida. {food +1, ambience +2}
    4 Nous étions six pour les 70 ans de ma mère. {} Le patron avait prévu une bougie sans qu'on demande rien. {service +3} Magret rosé comme il faut, {food +2} carte des vins un peu courte. {drinks -1}
    4 Arrosticini ottimi e abbondanti, {food +3} la strada per arrivarci però è tutta buche e curve. {location -1}
    2 Ο γύρος στεγνός και η πίτα μες στο λάδι. {food -2} Τουλάχιστον ήρθε γρήγορα. {service +1}
    2 £19 for a burger and the chips are extra. {price -2} Lovely. {satisfaction -1} It wasnt even hot {food -2}
    2 Wir saßen 25 Minuten ohne Karte da, während drei Kellner an der Theke quatschten. {service -3} Die Maultaschen waren dann ordentlich. {food +1}
    3 Ni fu ni fa {satisfaction 0}
    1 Toilettes immondes, {other -3} et un cheveu dans la tartiflette. {food -3} Même pas un café offert pour s'excuser. {service -2}
    1 Drie keer om de rekening moeten vragen {service -2} en toen stonden er twee wijntjes te veel op. {price -2} Eens maar nooit weer. {satisfaction -3}
    4 Уютный подвальчик, {ambience +2} хорошие настойки, особенно хреновуха. {drinks +2} Вход со двора, еле нашли. {location -1}
    4 小笼包皮薄汁多，{food +3} 就是排了四十分钟的队。{service -1}
    3 Schöner Biergarten unter Kastanien, {ambience +2} Obatzda so lala, {food -1} und die Maß war schlecht eingeschenkt. {drinks -2}
    2 El cachopo enorme pero puro aceite, {food -1} la sidra caliente {drinks -2} y un ruido que salimos con dolor de cabeza. {ambience -2}
    5 Vue imprenable sur le port, huîtres ultra fraîches {location +3, food +3} et un petit muscadet qui va bien. {drinks +2}
    5 can't fault it {satisfaction +2}
    2 Locale carino ma personale scorbutico, {ambience +1, service -2} sembrava ci facessero un favore. {service -2}
    3 Καλός καφές, {drinks +2} τσιμπημένες τιμές. {price -1}
    4 Die Grüne Soße schmeckt wie bei meiner Oma {food +3} und der Äppler ist schön herb. {drinks +2} Der Ton ist rau, gehört hier aber wohl dazu. {service 0}
    5 Con cada caña te ponen una tapa que casi cenas, {food +2, price +2} 11 euros entre dos. Increíble. {price +3}
    3 Service souriant quoique débordé. {service -1} Moules frites correctes. {food +1}
    4 Came for a work leaving do, about fourteen of us. {} They coped really well and split the bill without any fuss. {service +2} Lamb rogan josh had proper depth, naans the size of a pillow. {food +3} Only one lager on tap. {drinks -1} Room could do with a lick of paint {ambience -1} and the loos are up a steep staircase, {other -1} but I'd happily go again. {satisfaction +2}
    5 Pici all'aglione fatti a mano e un rosso della casa sorprendente, {food +3, drinks +2} il tutto affacciati sulle colline. {location +3}
    4 Πολύ ευγενικά παιδιά, {service +2} μερίδες τεράστιες. {food +2} Λίγο πιο χαμηλά η μουσική και θα ήταν τέλεια. {ambience -1}
    1 Nach den Muscheln lagen wir beide zwei Tage flach. {food -3} Auf meine Mail kam nie eine Antwort. {service -2}
    1 mojitos aguados a 13 pavos, un robo {drinks -2, price -3}
    2 Formule à 32 € pour du surgelé réchauffé au micro-ondes, {price -2, food -3} on entend même le ding depuis la salle. {food -1} Attrape-touristes. {satisfaction -2}
    4 Gezellig bruin café met een flinke bierkaart. {ambience +2, drinks +2} Pal naast het station. {location +1}
    1 Официантка нахамила, {service -3} а в счёт молча вписали 15% за обслуживание. {price -2} Ноги моей тут больше не будет. {satisfaction -3}
    3 スープは美味しいけど麺が少し伸びてた。{food -1} 駅から近いのは便利。{location +2}
    1 Found a bit of blue plastic in the chow mein. {food -3} Rang up and was told I must have put it there myself!! {service -3}
    5 Wir haben hier unsere Hochzeit gefeiert. {} Jeder Sonderwunsch wurde erfüllt, {service +3} die Gäste schwärmen heute noch vom Tafelspitz. {food +3} Tausend Dank! {satisfaction +3}
    4 Se equivocaron con mi plato pero lo cambiaron enseguida y nos invitaron al café. {service +1} El salmorejo, muy rico. {food +2}
    5 une tuerie ce couscous {food +3}
    3 Siamo capitati qui per caso mentre pioveva. {} Tagliere nella media, {food 0} prezzi da centro storico. {price -1}
    5 Ο καλύτερος ντάκος και τα πιο νόστιμα καλιτσούνια που φάγαμε στο νησί. {food +3} Στο τέλος κέρασαν ρακή και γλυκό. {service +2}
    2 Schickes Design, {ambience +2} Cocktails leider nur Eis und Sirup. {drinks -2} Da gibt es bessere Bars. {satisfaction -2}
    2 Ha cambiado de dueños y se nota. {satisfaction -1} Raciones más pequeñas y precios más altos. {food -2, price -2}
    4 Pas facile à trouver au fond de l'impasse, {location -1} mais l'aligot vaut le détour. {food +3}
    3 Flat white was good, {drinks +2} scone was yesterdays. {food -2} Wifi kept dropping. {other -1}
    2 Manzara güzel ama fiyatlar uçmuş. {location +2, price -3} Mezeler de bayattı. {food -2}
    3 Für vegetarier gibts genau ein gericht, käsespätzle. {food -1} preise gehen in ordnung {price +1}
    4 Terraza tranquila con sombra, {ambience +2} se aparca en la misma puerta {location +2} y dejan entrar con perro. {other +1}
    1 Refusés à 13h35 alors que la salle était vide, et sur un ton ! {service -3}
    3 Saté was droog, friet wel lekker. {food -1} Voor dat geld verwacht ik meer. {price -1}
    3 Обычная столовая, {satisfaction 0} дёшево и быстро. {price +2, service +1} Котлеты наполовину из хлеба. {food -2}
    5 Brisket falls apart if you look at it {food +3} and the girl at the counter let us try everything first. {service +3}
    5 Top Laden {satisfaction +3}
    1 Pedimos tacos al pastor a domicilio y llegaron de pollo, sin salsas y dos horas tarde. {service -3} Pésimo. {satisfaction -3}
    2 Impossible de s'entendre, musique à fond et courant d'air dans le dos. {ambience -3} Le tartare était pourtant bien assaisonné. {food +2}
    4 Spritz fatto bene e cicchetti sfiziosi, {drinks +2, food +2} pochi posti a sedere. {ambience -1}
    2 Περιμέναμε πενήντα λεπτά για μια χωριάτικη και δύο μπιφτέκια. {service -2} Κρίμα γιατί η αυλή είναι πανέμορφη. {ambience +2}
    5 Feijoada caprichada, caipirinha no ponto {food +3, drinks +2} e samba ao vivo no sábado. Amei! {ambience +3}
    4 Labskaus zum ersten Mal probiert, {food 0} sieht schlimm aus, schmeckt aber klasse. {food +2} Dazu ziehen die Schiffe direkt am Fenster vorbei. {location +3}
    3 Los pintxos tienen mejor pinta que sabor. {food -1} El txakoli correcto. {drinks +1}
    5 Le sommelier nous a déniché un savagnin extraordinaire {service +2, drinks +3} pour accompagner la poularde aux morilles. {food 0} Ce n'est pas donné mais chaque euro est justifié. {price +1} Soirée inoubliable. {satisfaction +3}
    2 Not exactly speedy are they. {service -2} Forty mins for a toastie, in an empty cafe {service -2}
    1 Leitungswasser 4,50 €. {price -3} Mehr muss man nicht sagen. {satisfaction -2}
    5 Ceviche fresquísimo y el pisco sour como en Lima {food +3, drinks +3} 100% recomendado {satisfaction +3}
    3 Bien placé en face de la gare, {location +2} ça dépanne. {satisfaction 0} Croque-monsieur quelconque. {food -1}
    1 Carbonara con la panna. {food -3} Non aggiungo altro. {}
    5 Όλα τέλεια!!! {satisfaction +3}
    2 Mooi uitzicht over de plas, {location +2} daar houdt het ook op. {satisfaction -2} Pannenkoek was van binnen nog rauw. {food -2}
    5 Отмечали юбилей отца. {} Администратор всё организовала идеально, {service +3} шашлык и люля разлетелись за минуту. {food +3} Спасибо огромное! {satisfaction +3}
    5 Schabowy na pół talerza, domowy kompot {food +2, drinks +1} i ceny jak dziesięć lat temu. {price +3} Polecam! {satisfaction +2}
    4 Cheap, cheerful, BYO. {price +2, ambience +1, drinks 0} Get the bun cha. {food +2}
    3 Das Buffet ist groß, aber vieles nur lauwarm. {food -1} Leere Teller werden zügig abgeräumt. {service +1} Hat was von Bahnhofshalle. {ambience -2}
    2 Nos metieron prisa para dejar la mesa cuando aún estábamos con el segundo. {service -2} Una pena, porque el cochinillo estaba bueno. {food +2}
    4 tres bon kebab, frites maison {food +2} le chef est cool {service +2}
    5 Arancine, panelle e un cannolo riempito al momento: una goduria. {food +3} Con dieci euro esci sazio. {price +3}
    3 Η θέα στο κάστρο είναι όλα τα λεφτά. {location +3} Ο μουσακάς αδιάφορος, ξαναζεσταμένος. {food -2}
    4 Hab meinen Schal liegen lassen und die Kellnerin ist mir bis zur Haltestelle nachgelaufen! {service +3} Flammkuchen dürfte knuspriger sein. {food -1}
    4 Fuimos después del teatro, ya tardísimo, {} y aun así nos atendieron con una sonrisa. {service +2} Tortilla jugosa, como debe ser. {food +2}
    1 9 euros le demi tiède, bravo les artistes {price -3, drinks -2}
    1 Bouncer shoved my friend for no reason, {service -3} floor so sticky I nearly lost a shoe. {other -2} Absolute dump {satisfaction -3}
    1 服务员爱理不理，{service -3} 酸菜鱼一股腥味，{food -3} 不会再来了。{satisfaction -3}
    2 Sauerbraten in Fertigsoße ertränkt, Klöße wie Gummi. {food -2} Früher war das mal eine gute Adresse. {satisfaction -2}
    5 Sitio precioso, en un antiguo molino, con chimenea encendida. {ambience +3} Migas y chuletillas de diez. {food +3}
    3 Les plus : la terrasse ombragée {ambience +2} Les moins : l'attente, les portions {service -2, food -1}
    5 Niks op aan te merken, {satisfaction +2} vlotte bediening en de mosselen waren top. {service +2, food +3}
    2 Роллы разваливаются, один рис. {food -2} Курьер опоздал на час и даже не извинился. {service -2}
    5 Hervorragende Rieslinge auch glasweise, {drinks +3} kompetent und ohne Dünkel erklärt. {service +3}
    1 Cucaracha paseando por la barra. {other -3} Se lo dije al camarero y se rió. {service -3}
    5 Notre cantine du midi depuis trois ans, {satisfaction +2} blanquette, hachis, tout est fait maison {food +2} pour moins de 16 balles. {price +2}
    3 Its a chain, you know what your getting. {satisfaction 0} Handy for the cinema. {location +1}
    2 Risotto alla milanese scotto, ossobuco duro. {food -2} Bella la sala con le volte in mattoni, {ambience +2} ma 60 euro a testa no. {price -2}
    1 Το καλαμαράκι κατεψυγμένο ενώ ο κατάλογος έλεγε φρέσκο. {food -3} 90 ευρώ δύο άτομα, ληστεία. {price -3}
    3 Kaffee gut, Kuchen trocken {drinks +2, food -2}
    3 La fideuá estaba rica aunque algo salada. {food +1} Estaría bien que pusieran algún ventilador, nos asamos. {ambience -1}
    2 La serveuse a oublié notre entrée puis nous a soutenu qu'on ne l'avait pas commandée. {service -3} Choucroute passable. {food 0}
    4 Loved the little courtyard with the fairy lights. {ambience +3} Wish there were more than two veggie mains. {food -1}
    4 Lahmacun çıtır çıtır, ayran bol köpüklü. {food +2, drinks +2} Park yeri bulmak biraz zor. {location -1}
    4 Tigelle e gnocco fritto a volontà, {food +2} lambrusco onesto. {drinks +1} Meglio prenotare nel weekend. {}
    4 Ωραίο τσιπουράδικο, {satisfaction +2} με κάθε εικοσιπεντάρι έρχεται και άλλος μεζές. {food +2, drinks 0} Παρκάρισμα δύσκολο. {location -1}
    1 Mit Kinderwagen wurden wir angeschaut wie Aussätzige und in den zugigen Flur gesetzt. {service -3, ambience -2} Nie wieder! {satisfaction -3}
    4 Bife de chorizo a punto, empanadas jugosas, {food +2} el mozo un genio. {service +3} No aceptan tarjeta, ojo. {other -1}
    4 Cocktails inventifs et bien dosés, {drinks +3} déco années 30 très réussie. {ambience +2} Ça pique un peu au moment de payer. {price -1}
    3 Stoofvlees was oké, {food +1} ober nogal kortaf. {service -1}
    4 Плов рассыпчатый, самса из тандыра отличная. {food +3} Хотелось бы побольше чаёв в меню. {drinks -1}
    5 My dad has dementia and gets flustered eating out. {} They gave him all the time in the world and spoke to him, not to us. {service +3} I could have cried. Thank you. {satisfaction +3}
    4 Currywurst mit ordentlich Wumms, Pommes kross, {food +2} fairer Kurs. {price +2}
    2 Está en un polígono perdido y sin señalizar. {location -2} Para comer un pollo reseco no compensa el viaje. {food -2, satisfaction -2}
    3 Mouais. {satisfaction -1} La bouillabaisse n'a rien d'exceptionnel, {food -1} reste le coucher de soleil sur les îles. {location +2}
    5 Personale d'oro, attentissimi alla celiachia di mia figlia. {service +3} Torneremo. {satisfaction +2}
    2 Ποτά μπόμπες, {drinks -3} και κάπνιζαν όλοι μέσα. {ambience -2} Ο μπάρμαν συμπαθής πάντως. {service +1}
    2 A francesinha veio fria e o molho aguado. {food -2} Empregados sempre com cara de frete. {service -2}
    2 Wir hatten einen Gutschein von den Kollegen. {} Der Empfang war noch herzlich, {service +2} danach ging es bergab. {satisfaction -2} Kürbissuppe versalzen, der Zander innen noch gefroren. {food -3} Der empfohlene Grauburgunder hatte Zimmertemperatur. {drinks -2} Am Nebentisch wurde schon gesaugt, {ambience -2, service -1} und trotz Gutschein haben wir 70 Euro draufgelegt. {price -2} Schade um den Abend. {satisfaction -2}
    5 churros crujientes y chocolate espeso, que mas quieres {food +3, drinks +2}
    1 Commande annulée au bout d'1h30 sans prévenir, toujours pas remboursé. {service -3} Honteux {satisfaction -3}
    2 All style no substance. {ambience +1, satisfaction -2} Seven courses and we got a kebab on the way home. {food -2}
    5 Ich mag eigentlich keinen Fisch, {} aber der Matjes hier hat mich bekehrt. {food +3}
    3 Buena ubicación junto a la catedral, comida del montón. {location +2, food -1}
    5 Accueil adorable, kouign-amann à tomber, cidre fermier délicieux. {service +3, food +3, drinks +3}
    1 Bezorger gooide de tas zowat naar binnen, {service -2} kapsalon was één koude kleffe hap. {food -3}
    3 Вид на Волгу шикарный, {location +3} кухня так себе, {food -1} ценник завышен. {price -2}
    5 焼き鳥がどれも絶品で、{food +3} 地酒の種類も豊富。{drinks +2} また行きます。{satisfaction +2}
    3 Niente di che. {satisfaction -1} Comodo perché è sotto l'ufficio. {location +1}
    5 Μπουγάτσα με τραγανό φύλλο όπως παλιά, {food +3} και πάντα με ένα χαμόγελο. {service +2}
    3 Der Köbes war schlagfertig, das Kölsch kam von allein. {service +2, drinks +1} Himmel un Ääd eher fad. {food -1} Sehr laut. {ambience -2}
    1 Nos cantaron un pescado fuera de carta sin decir precio: 96 euros. {price -3, service -2} Estafa para guiris. {satisfaction -3}
    2 Le café gourmand : un expresso brûlé et trois mignardises industrielles. {drinks -2, food -2} Bof bof. {satisfaction -1}
    4 No complaints about the parmo, {food +1} driver was early for once {service +2}
    4 Gemütlich und nicht teuer. {ambience +2, price +2} Montags ist Ruhetag. {}
    4 Los calçots con su romesco muy buenos, {food +2} la masía tiene mucho encanto. {ambience +2} Entre plato y plato tardan un poco. {service -1}
    4 Bonne adresse. {satisfaction +2} Le parking gratuit juste derrière est bien pratique. {location +2}
    1 Prenotato da una settimana e il tavolo non c'era. {service -3} Il titolare ha pure alzato la voce. {service -3}
    3 Μέτρια πράγματα. {satisfaction -1} Καλά τα κολοκυθάκια, λύσσα το σαγανάκι. {food -1} Τιμές λογικές. {price +1}
    4 Lekkere koffie en goeie appeltaart, {drinks +2, food +2} stoelen zitten alleen niet zo fijn. {ambience -1}
    5 Лучший раф в районе, {drinks +3} бариста помнит меня по имени) {service +3}
    3 Piwo rzemieślnicze dobre, {drinks +2} tylko w piwnicy duszno i ciasno. {ambience -2}
    5 Sat on the roof watching the sun go down over the bay, {location +3} frozen margs for five bucks, {drinks +1, price +2} life is good {satisfaction +3}
    1 Das angebliche Wiener Schnitzel war vom Schwein und triefte vor Fett. {food -3} Reklamation wurde mit einem Schulterzucken quittiert. {service -3}
    5 El cocido en tres vuelcos es un espectáculo, salimos rodando. {food +3} Camareros de los de antes, profesionales. {service +3}
    3 Fondue honnête, {food +1} chalet mignon, {ambience +1} tarifs de station. {price -1}
    2 Gumbo was basically brown water with rice. {food -3} The jazz trio earns the second star. {ambience +2}
    4 Orecchiette alle cime di rapa buonissime, {food +3} servizio un po' lento ma cortese. {service -1}
    1 Βρήκα τρίχα στο τζατζίκι {food -3} και ούτε συγγνώμη δεν είπαν. {service -3}
    5 Pho mit richtig tiefer Brühe und frischen Kräutern, {food +3} steht nach fünf Minuten auf dem Tisch. {service +2}
    2 Café quemado y tostada fría. {drinks -2, food -2} La chica hacía lo que podía, estaba sola para veinte mesas. {service -1}
    5 Quelle belle découverte ! {satisfaction +3} On mange dans un jardin de curé, au calme, sous la glycine. {ambience +3}
    2 Veel te duur voor zulke mini porties. {price -2, food -2} Thuis nog een boterham gesmeerd. {food -1}
    1 Отравились салатом оливье всей компанией. {food -3} Руководство делает вид, что ничего не было. {service -3}
    1 Siparişim iki saatte geldi, {service -3} köfte buz gibiydi. {food -3} Rezalet. {satisfaction -3}
    3 Mittagstisch für 9,90, {price 0} man wird satt. {food +1} Einrichtung aus den Achtzigern. {ambience -1}
    4 Muy a gusto. {satisfaction +2} Se puede hablar sin gritar, que ya es raro. {ambience +2}
    1 Andouillette à peine cuite, vin bouchonné, {food -3, drinks -2} et le patron qui nous explique qu'on n'y connaît rien. {service -3}
    5 food is very tasty like in my country, jollof and suya so good {food +3} the owner is kind woman {service +2}
    2 Vista lago stupenda, peccato per tutto il resto. {location +3, satisfaction -2} Persico molliccio. {food -2}
    4 Ψαγμένα κοκτέιλ {drinks +2} σε μια ταράτσα που βλέπει όλη την πόλη. {location +3} Δεν το λες και φθηνό. {price -1}
    2 Man muss alles per QR-Code bestellen und soll dann noch 15 % Trinkgeld anklicken. Wofür? {service -2, price -1} Bowl war okay. {food +1}
    1 No pienso volver. {satisfaction -3} Las bravas congeladas con ketchup y mayonesa, vergüenza ajena. {food -3}
    4 Carbonnade fondante et beau choix de bières du Nord. {food +2, drinks +2} Pensez à réserver. {}
    3 Good beer, grumpy landlord {drinks +2, service -2}
    5 Ein Geheimtipp! {satisfaction +3} Die Wirtin kocht selbst, Rouladen mit Rotkohl wie sonntags daheim. {food +3}
    3 El mole poblano rico, las tortillas de paquete. {food +1} El agua de horchata demasiado dulce para mi gusto. {drinks -1}
    2 Coincé entre la nationale et une station-service, {location -2} on déjeune dans le bruit des camions. {ambience -2} Steak correct. {food +1}
    5 top, consigliatissimo {satisfaction +3}
    2 Τα τραπέζια κολλητά το ένα στο άλλο, {ambience -2} ο σερβιτόρος άφαντος. {service -2} Δύσκολα θα ξαναπάω. {satisfaction -2}
    5 Verrassingsmenu van vijf gangen, elk gerecht een feestje. {food +3} Wijnarrangement paste er perfect bij. {drinks +3} Aanrader! {satisfaction +3}
    4 Сырники нежные, {food +2} принесли быстро. {service +2} Розеток бы побольше. {other -1}
    3 Sardinhas razoáveis, {food +1} fado bonito, {ambience +2} preço para turista. {price -2}
    4 Gyrosteller reichlich, Zaziki mit viel Knoblauch, {food +2} Ouzo aufs Haus. {service +1} Parken ist abends schwierig. {location -1}
    5 Espetos con los pies en la arena {food +2, location +3} y un tinto de verano helado. {drinks +2} La gloria. {satisfaction +3}
    3 Ni bon ni mauvais, vite oublié. {satisfaction 0}
    1 Mandatory 22% gratuity plus a "kitchen fee" nobody mentioned, {price -3} for a server we saw twice. {service -2}
    1 Abzocke {price -3}
    2 Mucho postureo y poca cocina. {ambience -1, food -2} El tartar sabía solo a soja. {food -2}
    5 Mon fils a renversé son sirop partout, {} le serveur a nettoyé en plaisantant et lui en a rapporté un autre. {service +3} Et les ravioles sont divines. {food +3}
    3 La fiorentina era buona, {food +2} ma i ricarichi sui vini sono esagerati. {price -2, drinks -1}
    5 Μαγειρευτά σαν της μάνας μου, γεμιστά και παστίτσιο όνειρο, {food +3} με εφτά ευρώ τη μερίδα. {price +2}
    3 Lage direkt am Marktplatz ist natürlich super. {location +3} Essen Durchschnitt, Service ebenso. {food 0, service 0}
    4 Carta corta pero todo casero, {food +2} mención especial a la tarta de queso. {food +3} Echo de menos más vinos por copas. {drinks -1}
    1 On nous a refusé une carafe d'eau. {service -3} Bouteille à 8 € obligatoire. {price -2} Inadmissible. {satisfaction -3}
    5 I was worried it'd be stuffy but not at all, really relaxed. {ambience +2} That sticky toffee pudding will haunt my dreams {food +3}
    3 Ligt lekker centraal, {location +2} verder niet bijzonder. {satisfaction -1}
    2 Музыка орёт так, что заказ пришлось показывать пальцем. {ambience -3} Пиво разбавленное. {drinks -2}
    5 火锅底料很香，毛肚特别新鲜，{food +3} 服务周到，价格也实惠。{service +2, price +2}
    2 sushi reis viel zu sauer und der lachs roch schon {food -3} lieferung war pünktlich {service +1}
    1 Cuarenta minutos levantando la mano como en el cole. {service -3} Nos fuimos sin cenar. {satisfaction -2}
    4 Socca croustillante, pissaladière généreuse, {food +2} à deux pas du marché. {location +2} Tabourets pas très confortables. {ambience -1}
    1 Pizza arrivata dopo un'ora e mezza, {service -3} bruciata sotto e cruda sopra. {food -3}
    3 Όμορφος χώρος αλλά αργό σέρβις {ambience +2, service -2}
    2 We'd been to the christmas service at the cathedral and wanted somewhere close. {location 0} Mulled wine was lukewarm squash, {drinks -2} and we kept our coats on the whole time it was that cold. {ambience -2}
    5 Sensationelle Ginauswahl, {drinks +3} der Barkeeper trifft nach zwei Fragen genau deinen Geschmack. {service +3}
    3 Las arepas bien rellenas, {food +2} el local pequeño y con olor a fritanga. {ambience -2} Mejor para llevar. {}
    2 Très déçue vu les avis. {satisfaction -2} Confit de canard sec, pommes sarladaises baignant dans l'huile. {food -2}
    4 Zum Frühstück da gewesen. {} Weißwürste und Brezn tadellos, {food +2} Cappuccino hätte heißer sein können. {drinks -1}
    5 Calidad precio insuperable. {price +3} La fabada, de llorar. {food +3}
    5 Rapport qualité-prix imbattable {price +3} et toujours un mot gentil. {service +2}
    4 Trofie al pesto e focaccia col formaggio da applausi. {food +3} Parcheggiare è un'impresa. {location -2}
    4 Κοντοσούβλι ζουμερό, πατάτες κομμένες στο χέρι. {food +3} Ξέχασαν μια σαλάτα αλλά δεν τη χρέωσαν και ζήτησαν συγγνώμη. {service +1}
    4 Half dozen oysters and a glass of picpoul for twelve quid, {price +2, food 0, drinks 0} whats not to like {satisfaction +2}
    1 Kelner pomylił zamówienie i jeszcze miał pretensje. {service -3} Bigos kwaśny jak ocet. {food -2} Omijać szerokim łukiem. {satisfaction -3}
    1 Es stank im ganzen Lokal nach altem Frittenfett, {ambience -3} Besteck mit Essensresten dran. {other -3} Wir sind nach dem ersten Getränk geflüchtet. {satisfaction -3}
    2 La sangría es de brik {drinks -2} y te cobran hasta el hielo. {price -2}
    3 Brunch copieux {food +2} mais 45 min de queue dehors malgré la résa {service -2}
    1 Personeel staat liever op de telefoon te kijken dan te helpen. {service -3} Erwtensoep uit blik. {food -2}
    5 Очень душевное место, {ambience +3} живая музыка, камин. {ambience +2} Солянка и бефстроганов выше всяких похвал. {food +3}
    3 Die Haxe war knusprig, das Kraut leider kalt. {food -1} Bier wie immer süffig. {drinks +2}
    4 Celebramos la comunión de la niña, éramos treinta. {} Nos dieron un salón muy luminoso para nosotros solos. {ambience +2} Los entrantes volaron, sobre todo el jamón y las berenjenas con miel. {food +3} El solomillo llegó algo hecho de más. {food -1} El ribera que incluía el menú, sin queja. {drinks +1} La encargada pendiente de todo {service +3} y cobraron justo lo presupuestado. {price +1} En general muy contentos. {satisfaction +2}
    1 plus jamais {satisfaction -3}
    3 Pad thai a bit sweet for me but hubby liked his massaman. {food +1} Prices about average for round here. {price 0}
    2 Caffè al tavolo cinque euro, {price -3} e pure bruciato. {drinks -2}
    1 Απαράδεκτοι. {satisfaction -3} Μιάμιση ώρα για τρία σουβλάκια και μας έκλεισαν το τηλέφωνο στα μούτρα. {service -3}
    5 Kann nicht meckern, {satisfaction +2} Thüringer Klöße handgemacht und Nachschlag gibts gratis. {food +3, price +2}
    5 Lo mejor, el trato. {service +3} Lo peor, que me pilla lejos de casa. {location -1}
    4 Tajine agneau pruneaux parfumé à souhait, {food +3} thé à la menthe servi dans les règles. {drinks +2} Salle un brin sombre. {ambience -1}
    5 Canederli in brodo e strudel dopo la ciaspolata, il paradiso. {food +3} Stube tutta in legno, calda e accogliente. {ambience +3}
    4 Ήσυχη γωνιά κάτω από τον πλάτανο, {ambience +2} τίμιο φαγητό. {food +1}
    4 Fijn terras in de zon {ambience +2} en de kibbeling is kraakvers. {food +3} Parkeren kost wel een vermogen. {location -1}
    3 Бизнес-ланч нормальный, {food +1} но за час обеда не успеваешь, носят медленно. {service -2}
    2 値段の割に天ぷらがべちゃっとしていた。{price -2, food -2} 店内は落ち着いた雰囲気。{ambience +2}
    1 Told them THREE times about my nut allergy and out comes a salad with walnuts. {service -3} Dangerous. Avoid. {satisfaction -3}
    2 Portionen werden immer kleiner, die Preise immer größer. {food -2, price -2}
    3 Papas arrugadas con mojo ricas, el cherne normalito. {food +1} Mucho viento en la terraza. {ambience -1}
    2 On a mangé en doudoune tellement il faisait froid. {ambience -2} La soupe à l'oignon sauvait un peu les meubles. {food +1}
    5 Proper chippy. {satisfaction +2} Beef dripping, crisp batter, scraps if you ask. {food +3}
    4 Der Heurige liegt mitten in den Weinbergen, {location +3} Veltliner spritzig, Brettljause üppig. {drinks +2, food +2} Der letzte Bus fährt halt schon um neun. {location -1}
    1 La ensaladilla estaba agria y mi mujer acabó en urgencias. {food -3} Se negaron a darnos la hoja de reclamaciones. {service -3}
    5 Pas une fausse note. {satisfaction +3} Le ris de veau, quelle cuisson ! {food +3} Service présent sans être pesant. {service +2}
    3 Aperitivo con buffet scarsino, {food -1} però il barman ci sa fare. {drinks +2, service +1}
    2 Φρέντο νερομπούλι στα πέντε ευρώ. {drinks -2, price -2} Μόνο για τη θέση του στην πλατεία. {location +1}
    3 Mantı fena değildi, {food +1} servis biraz yavaş. {service -1} Mekan çok kalabalık ve gürültülü. {ambience -2}
    1 Der Chef hat seine Azubine vor allen Gästen zusammengebrüllt. {service -3, ambience -2} Da vergeht einem der Appetit. {satisfaction -2}
    4 rico y barato {food +2, price +2}
    3 J'y vais surtout parce que c'est en bas de chez moi. {location +1} Les nems sont bons, le bo bun manque de fraîcheur. {food -1}
    2 Bottomless brunch is only bottomless if someone actually comes to refill it. {service -2, drinks -1} Eggs like rubber. {food -2}
    5 Wat een lieve mensen! {service +3} Beste roti van de stad, {food +3} en je betaalt er bijna niks voor. {price +3}
    4 Неплохая винная карта, {drinks +1} пять минут от метро. {location +2} Вернёмся. {satisfaction +2}
    5 Spargel auf den Punkt, Hollandaise frisch aufgeschlagen, {food +3} und man sitzt herrlich zwischen Obstbäumen. {ambience +3}
    2 El chuletón lo pedí poco hecho y vino como una suela. {food -2} A 65 el kilo no se puede fallar así. {price -2}
    1 Serveur odieux, typiquement le genre à soupirer quand on hésite. {service -3} Escargots caoutchouteux. {food -2}
    1 Ci hanno fatto il conto su un foglietto, gonfiato di venti euro. {price -3} Vergogna. {satisfaction -3}
    5 Γαριδομακαρονάδα απίστευτη, {food +3} ασύρτικο στη σωστή θερμοκρασία, {drinks +2} άψογη εξυπηρέτηση. {service +3} Το συστήνω ανεπιφύλακτα. {satisfaction +3}
    3 Nette Kneipe zum Fußballgucken. {ambience +1} Essen sollte man vorher woanders. {food -2}
    5 Llevo viniendo desde que era estudiante y nunca falla. {satisfaction +3} El bocata de calamares sigue siendo el mejor. {food +3}
    4 Péniche amarrée face à la vieille ville, {location +2} ambiance guinguette très sympa. {ambience +2} La planche est un peu chiche. {food -1}
    3 meh {satisfaction -1}
    1 Uma hora à espera de um bitoque {service -3} e ainda cobraram o couvert em que nem tocámos. {price -2}
    4 Falsches Gericht bekommen, wurde aber sofort und ohne Diskussion getauscht. {service +1} Das Linsendal dann richtig lecker. {food +2}
    3 Cervezas artesanas interesantes, {drinks +2} aunque a siete euros la pinta te tomas una y te vas. {price -2}
    2 burger tiede, pain detrempé, {food -2} et ils ont encore oublié la sauce {service -2}
    4 Trattoria alla buona, tovaglie a quadri e tanta allegria. {ambience +2} Ribollita saporita. {food +2}
    3 Η φάβα καλή, οι κεφτέδες λίγο λαδωμένοι. {food +1} Θα ήθελα περισσότερες επιλογές σε μπίρες. {drinks -1}
    4 Tucked behind a tyre place, you'd never find it without the map. {location -1} Birria tacos are unreal tho {food +3} and the horchata is homemade. {drinks +2}
    2 Raclette für 48 Franken und dann drei Kartöffeli dazu. {price -2, food -1} Aussicht auf den See top. {location +3}
    1 El portero nos trató fatal, {service -3} dentro no cabía un alfiler {ambience -2} y las copas, garrafón puro. {drinks -3}
    5 Accras, colombo de cabri, tout était excellent {food +3} et le ti-punch ne rigole pas ! {drinks +2}
    2 Sfeer van een kantine, tl-licht en kale muren. {ambience -2} Schnitzel was taai. {food -2}
    1 Бронь потеряли, полчаса стояли в дверях. {service -3} День рождения испорчен. {satisfaction -3}
    4 Klimatyczne wnętrze tuż przy rynku, {ambience +2, location +2} placki ziemniaczane chrupiące. {food +2} Trochę drogo. {price -1}
    5 Alles bestens, gerne wieder {satisfaction +2}
    4 Ramen con un caldo muy logrado. {food +2} Hay cola pero avanza rápido. {service +1}
    3 Salle refaite à neuf, plutôt jolie. {ambience +1} La carte n'a pas bougé depuis dix ans en revanche. {food -1}
    2 Music a palla e luci da sala operatoria. {ambience -2} Gli gnocchi alla sorrentina si salvano. {food +1}
    5 Ρεμπέτικα ζωντανά, κέφι μέχρι το πρωί {ambience +3} και ο λογαριασμός ευχάριστη έκπληξη. {price +2}
    1 Wine was corked, {drinks -2} steak was grey, {food -2} bill was £140. {price -2} Happy anniversary to us. {satisfaction -3}
    3 Königsberger Klopse solide. {food +1} Ein Lächeln würde dem Personal nicht schaden. {service -1}
    2 Baños sucios y sin papel. {other -2} Los callos no estaban mal, {food +1} pero ya no te fías. {satisfaction -2}
    4 On n'a pas attendu du tout, {service +2} flammekueche fine et croustillante, {food +2} riesling un poil trop chaud. {drinks -1}
    5 Tortellini in brodo commoventi. {food +3} La signora è uscita dalla cucina per salutarci uno a uno. {service +3}
    1 Το κοτόπουλο ωμό μέσα, και το έφαγε παιδί. {food -3} Ντροπή σας. {satisfaction -3}
    1 Dreimal angerufen, dreimal hieß es der Fahrer sei unterwegs. {service -3} Essen kam nie. {service -3}
    5 Subimos por una carretera de cabras {location -1} y mereció cada curva: {satisfaction +3} lechazo en horno de leña que se deshace. {food +3}
    1 Huit euros la crêpe au sucre, sérieusement ? {price -3} Et réchauffée. {food -2}
    4 Dim sum trolley comes round constantly, {service +2} har gow excellent, {food +3} noisy as anything but that's half the fun. {ambience +1}
    3 Cocktails zijn lekker maar aan de prijzige kant. {drinks +2, price -1}
    2 Шаурма одна капуста, мяса не нашёл. {food -2} За такие деньги стыдно. {price -2}
    3 烤鸭还行，{food +1} 环境一般，{ambience -1} 停车不太方便。{location -1}
    4 Feine Torten, vor allem die Schwarzwälder. {food +3} Plüschig wie bei Tante Erna, ich mags. {ambience +2}
    3 Atención amable pero despistada. {service -1} La milanesa napolitana cumple. {food +1}
    2 Menu enfant à 14 € pour trois nuggets. {price -2, food -1} Pas de chaise haute ni de table à langer. {other -2}
    5 Never had a bad cup here. {drinks +2} They start making mine when they see me cross the road {service +3}
    2 Direkt an der Hauptstraße, draußen isst man Abgase. {location -2} Aperol ohne jede Kohlensäure. {drinks -2}
    1 lamentable todo {satisfaction -3}
    5 Super soirée, {satisfaction +3} concert de jazz manouche et vins nature bien choisis. {ambience +2, drinks +2}
    3 Piadina un po' secca, {food -1} ragazzi gentili e veloci. {service +2}
    4 Δίπλα στο μετρό, {location +2} ό,τι πρέπει για κάτι γρήγορο. {service +1} Νόστιμη τυρόπιτα. {food +2}
    5 Garnaalkroketten om u tegen te zeggen, {food +3} en dat met zicht op zee. {location +2}
    5 всё супер, рекомендую {satisfaction +3}
    5 Boğaz'a karşı serpme kahvaltı, {location +3, food +1} menemen harika, {food +3} çalışanlar çok güler yüzlü. {service +3}
    2 Booked this months ago for my wife's fortieth. {} The room is gorgeous, I'll give them that. {ambience +3} Then we sat for half an hour with no menus. {service -2} Scallops were gritty and the wellington had a raw soggy bottom. {food -2} Nice malbec. {drinks +2} The manager said he'd come back to us and never did. {service -2} Two hundred and ten pounds, {price -2} and I drove home feeling robbed. {satisfaction -3}
    4 Заехали по дороге на дачу. {} Окрошка на квасе как дома, драники хрустящие. {food +2} Морс слишком сладкий. {drinks -1} Парковка большая, прямо у трассы. {location +2}
    1 Μας έπιασε ο κράχτης στο λιμάνι και την πατήσαμε. {service -1} Η τσιπούρα μύριζε, {food -3} η ρετσίνα ξίδι, {drinks -2} απόδειξη πουθενά. {other -2} Τουριστοπαγίδα. {satisfaction -3}
    3 Wir waren nach dem Weihnachtsmarkt durchgefroren. {} Grünkohl mit Pinkel deftig und heiß, {food +2} der Grog eher dünn. {drinks -1} Aufs Zahlen wartet man ewig. {service -2}
    2 Stamppot zonder smaak, rookworst lauw. {food -2} We zaten naast de klapdeur van de keuken. {ambience -2} Het meisje deed echt haar best, {service +1} maar we komen niet terug. {satisfaction -2}
    5 A moqueca chegou borbulhando e dá para três fácil. {food +3} Garçom super atencioso, {service +3} de frente pro mar. {location +2} Voltarei com certeza. {satisfaction +2}
    3 Veníamos con muchas ganas por lo que nos habían contado. {} El arroz a banda, sabroso pero con una capa finísima. {food +1} El alioli lo cobran aparte. {price -1} Estar frente a la playa suma. {location +2} Esperaba más. {satisfaction -1}
    2 Repas de fin de saison avec le club. {} Déjà, vingt minutes à tourner pour se garer. {location -2} On nous entasse à douze sur une table de huit. {ambience -2} Les plats arrivent au compte-gouttes, {service -2} le bourguignon est filandreux. {food -2} Seul le morgon tenait la route. {drinks +1} 45 € par tête, {price -1} on ira ailleurs l'an prochain. {satisfaction -2}
    4 Ci siamo fermati tornando dal mare. {} Culurgiones delicati e porceddu con la cotenna croccante. {food +3} Mirto offerto a fine pasto. {service +1} Troppe zanzare in veranda. {ambience -1}
    1 配達が一時間以上遅れたのに謝罪なし。{service -3} カツ丼は冷え切っていました。{food -2} 二度と頼みません。{satisfaction -3}
    4 The head chef apparently trained in Lyon. {} Whatever he learned, the duck is superb. {food +3} Bit hushed and formal for us. {ambience -1}
    2 Porcje malutkie, a ceny z kosmosu. {food -2, price -3} Na gołąbki czekaliśmy prawie godzinę. {service -2}
    5 Στο χωριό ανεβήκαμε για τα χιόνια. {} Τζάκι αναμμένο, πέτρα και ξύλο παντού. {ambience +3} Αγριογούρουνο στιφάδο που έλιωνε, {food +3} δικό τους κόκκινο κρασί πολύ καλό. {drinks +2} Αξίζει τη διαδρομή. {satisfaction +2}
    3 Чебуреки вкусные, {food +2} но вытяжки нет, вся одежда провоняла. {ambience -2} Оплата только переводом. {other -1}
    5 Von außen unscheinbar, {ambience -1} aber dieses Backhendl mit Erdäpfelsalat! {food +3} Der Ober hat Schmäh und alles im Blick. {service +3} Preislich völlig im Rahmen. {price +1}
    4 Na het winkelen even neergestreken. {} Uitsmijter was royaal, {food +2} verse jus ook echt vers. {drinks +2} Duurde wel even voor iemand ons zag. {service -1}
    5 手抓羊肉一点都不膻，{food +3} 老板特别热情，还送了酸奶。{service +3} 强烈推荐！{satisfaction +3}
    1 Pedí sin queso porque soy intolerante, lo repetí dos veces. {} Adivinad qué traían las enchiladas. {service -2} Y pretendían cobrarme las dos. {service -3, price -2}
    4 Arrêt imprévu sur la route des vacances. {} À cinq minutes de la sortie d'autoroute, {location +2} une vraie truffade et de la charcuterie du coin. {food +2} Déco restée dans son jus. {ambience -1}
    2 Supplì freddi al centro, amatriciana salatissima. {food -2} Il cameriere ha portato via il piatto mentre ancora masticavo. {service -2} Sopravvalutato. {satisfaction -2}
    2 Adana kebap kuruydu, {food -2} istemediğimiz mezeleri de hesaba yazmışlar. {price -2} Bahçesi güzel, o kadar. {ambience +1}
    3 Quiz night is a laugh. {ambience +2} Nachos are just crisps and cheap salsa, {food -1} and it's three deep at the bar with one person serving. {service -2}
    1 Η μουσική τους ακούγεται ως τις τρεις το πρωί, μέσα δε, δεν αντέχεις. {ambience -3} Δεκαπέντε ευρώ ένα τζιν τόνικ όλο πάγο. {price -3, drinks -2}
    5 Брали дегустационный сет. {} Строганина и оленина с брусникой просто восторг. {food +3} Официант рассказывал про каждое блюдо так, что заслушаешься. {service +3} Дорого, но оно того стоит. {price +1}
    2 Die Karte hat 140 Positionen, von Pizza bis Curry, und genau so schmeckt es auch. {food -2} Cola war abgestanden. {drinks -1} Billig ist es immerhin. {price +1}
    1 Gereserveerd voor kerst, 85 euro pp. {price 0} Hert was schoenzool en het toetje nog half bevroren. {food -3} Klacht werd weggelachen. {service -3} Schandalig. {satisfaction -3}
    4 Pastéis de nata ainda mornos e um café bem tirado. {food +3, drinks +2} Espaço apertadinho. {ambience -1}
    4 Almuerzo de los de verdad: bocadillo de sepia, cacaos y olivas {food +2} y un cremaet para rematar. {drinks +2} Ocho euros. {price +2} A las diez no hay quien se oiga. {ambience -1}
    1 J'ai retrouvé une limace dans ma salade niçoise. {food -3} Réponse de la gérante : c'est la preuve que c'est frais. {service -3} Sans commentaire. {satisfaction -2}
    5 Margherita con cornicione alto e leggero, digeribilissima. {food +3} Sei euro! {price +3} La fila scorre in fretta. {service +1}
    4 お好み焼きを目の前で焼いてくれて、ふわふわでした。{food +3} 席は少し狭いです。{ambience -1} 店員さんは親切。{service +2}
    5 We'd missed the last ferry and were soaked through. {} Kitchen had closed but they still rustled up chowder and soda bread, {service +3} best thing I ate all trip. {food +3} Creamy stout, turf fire, a fella playing fiddle in the corner. {drinks +2, ambience +3}
    3 Zapiekanka jak zapiekanka, bez szału. {food 0} Plus za lokalizację, blisko dworca. {location +2}
    3 Ήμασταν οκτώ άτομα για γενέθλια. {} Τα ορεκτικά καλά, ειδικά η τυροκαυτερή και τα ντολμαδάκια. {food +2} Η ποικιλία όμως ήρθε κρύα. {food -2} Τα παιδιά έτρεχαν αλλά δεν προλάβαιναν. {service -1} Είκοσι το άτομο, εντάξει. {price +1} Ίσως δώσουμε δεύτερη ευκαιρία. {satisfaction 0}
    2 Кофе горький, пережжённый, {drinks -2} медовик заветренный. {food -2} Зато фотозона есть, ага. {ambience -1}
    4 Sonntagsausflug mit den Enkeln. {} Der Spielplatz hinterm Haus ist Gold wert. {other +2} Forelle Müllerin fangfrisch, {food +3} Apfelschorle aus eigenem Saft. {drinks +2} Bei vollem Haus dauert es etwas, {service -1} das wird einem aber vorher gesagt. {service +1} Wir kommen im Herbst wieder. {satisfaction +2}
    3 Prima frietje stoof, niks mis mee. {food +1} Een euro voor een klodder mayo vind ik wel gortig. {price -2}
    2 麻婆豆腐只有咸味，米饭还是夹生的。{food -2} 催了三次才上菜。{service -2}
    2 Qué manía con los taburetes altos y la luz de cueva, no veía ni el plato. {ambience -2} Los torreznos, correosos. {food -2} El vino bien. {drinks +1}
    5 Je suis végane et pour une fois je n'ai pas eu droit qu'à une salade verte. {food +2} Le chef m'a improvisé une assiette magnifique. {service +3, food +3} Allez-y les yeux fermés. {satisfaction +3}
    3 Posizione comodissima, a due passi dal duomo. {location +2} Cotoletta senza infamia e senza lode. {food 0} Bagno da rivedere. {other -1}
    5 Künefe sıcacık geldi, Türk kahvesi tam kıvamında. {food +3, drinks +2} Fiyatlar da gayet makul. {price +2}
    1 Drive thru gave me someone elses order for the third time this month. {service -3} fries cold, shake machine "broken" as always {food -2, drinks -1}
    4 Σοφρίτο και παστιτσάδα όπως πρέπει. {food +2} Είναι χωμένο στα καντούνια και θέλει ψάξιμο. {location -1} Θα ξανάρθουμε. {satisfaction +2}
    1 В лагмане плавал таракан. {food -3} Предложили скидку десять процентов, издеваетесь? {service -3} Обходите стороной. {satisfaction -3}
    1 Silvestermenü für 129 Euro: {price -2} Suppe aus dem Eimer, Filet totgebraten, {food -3} um Mitternacht warmer Billigsekt. {drinks -2} Das neue Jahr konnte nur besser werden. {satisfaction -3}
    5 Al jaren ons vaste adresje. {satisfaction +2} Sliptongetjes perfect gebakken, {food +3} kaarsjes op tafel, {ambience +2} en je wordt nooit opgejaagd. {service +2}
    2 Picanha passada demais e farofa murcha. {food -2} Chope quente. {drinks -2} Pelo que cobram, não vale. {price -2}
    5 No soy de escribir reseñas, {} pero el marmitako y las kokotxas lo merecen. {food +3} Nos aconsejaron pedir menos de lo que queríamos, eso es honradez. {service +3} Comedor sobre el puerto. {location +2}
    3 Le paris-brest est excellent, {food +3} le chocolat chaud un peu flotteux, {drinks -1} et la dame de la caisse aimable comme une porte de prison. {service -2}
    1 Cena di Ferragosto da dimenticare. {satisfaction -3} Tre ore a tavola per quattro portate. {service -3} Spaghetti alle vongole pieni di sabbia, {food -3} falanghina calda, {drinks -2} karaoke a un metro dalle orecchie. {ambience -2} Settanta euro a persona. {price -2} Si salva solo il panorama. {location +1}
    5 ランチの海鮮丼がこの値段とは驚き。{price +3} ネタも新鮮で、{food +3} 窓から港が見えます。{location +2}
    4 Pros: huge slices, open til 3am {food +2, other +1} Cons: nowhere to sit {ambience -1}
    4 Kaczka z jabłkami rozpływała się w ustach. {food +3} Pan kelner świetnie doradził wino. {service +2, drinks +1} Muzyka mogłaby być ciszej. {ambience -1}
    2 Παλιά ήταν στέκι μας, τώρα έχει χαλάσει. {satisfaction -2} Μίκρυναν οι μερίδες, προτηγανισμένες οι πατάτες {food -2} και η μπίρα ζεστή. {drinks -2}
    4 Перепутали заказ, но через двадцать минут привезли правильный и десерт в подарок. {service +1} Осетинские пироги горячие, начинки много. {food +2}
    3 Drehrestaurant, also zahlt man die Aussicht mit. {price -1} Die ist wirklich grandios. {location +3} Zürcher Geschnetzeltes mit Rösti auf Kantinenniveau. {food -1}
    2 All you can eat, maar de helft van wat je bestelt komt nooit. {service -2} Sushi vooral veel rijst. {food -1} Drankjes peperduur. {price -2}
    4 藏在胡同里不太好找，{location -1} 不过小院很安静，{ambience +2} 炸酱面地道。{food +2}
    3 Lo bueno: las tortillitas de camarones y la manzanilla {food +2, drinks +2} Lo malo: hay que pelearse para que te atiendan {service -2}
    2 Rooftop très instagrammable, {ambience +1} spritz à 17 balles dans un gobelet en plastique. {price -3, drinks -1} Une fois, pas deux. {satisfaction -2}
    4 Agnolotti del plin e vitello tonnato impeccabili. {food +3} Cantina notevole. {drinks +3} Non proprio economico. {price -1}
    3 Pide idare eder, {food +1} çay bayattı. {drinks -2} Metroya yakın olması avantaj. {location +2}
    2 Their website says dog friendly, turns out that means a bench by the bins. {other -2, ambience -2} Ploughmans was a slice of cheddar and half an apple. {food -2}
    5 Δεν έχω κανένα παράπονο, {satisfaction +2} η παραγγελία έρχεται πάντα στην ώρα της {service +2} και τα καλαμάκια ζεστά και ζουμερά. {food +2}
    3 Крафта кранов двадцать, есть из чего выбрать. {drinks +2} Гренки как гренки. {food 0} В пятницу не протолкнуться. {ambience -1}
    5 Mein Mann sitzt im Rollstuhl, {} hier gibt es Rampe und passendes WC. {other +2} Man hat uns ganz selbstverständlich Platz gemacht. {service +3} Und der Rehrücken war ein Gedicht. {food +3}
    4 Leuke strandtent, voetjes in het zand. {ambience +2, location +2} Poffertjes voor de kids waren zo op. {food +2} Toiletten kunnen schoner. {other -1}
    5 Tasca pequenina e acolhedora, {ambience +2} polvo à lagareiro tenríssimo, vinho verde fresquinho. {food +3, drinks +2} A dona é um amor. {service +3}
    1 Reservamos terraza y nos mandaron al sótano. {service -2} Olía a cañería. {ambience -3} El gazpacho de bote y el flamenquín crudo por dentro. {food -3} Cero estrellas si se pudiera. {satisfaction -3}
    4 Pas déçus du tout. {satisfaction +2} Axoa bien relevé, gâteau basque encore tiède. {food +2} Il faudrait juste une personne de plus en salle. {service -1}
    3 Gelato al pistacchio buono, {food +2} ma quattro euro per un cono piccolo mi pare troppo. {price -2}
    3 うどんのコシは普通。{food 0} 安くて早いので{price +2, service +2} 昼休みにはちょうどいい。{satisfaction +1}
    5 I'd pay double for that laksa, {food +3, price +2} don't tell them {}
    1 Pizza dojechała po dwóch godzinach, {service -3} zimna i bez połowy składników. {food -3} Nigdy więcej. {satisfaction -3}
    3 Για brunch καλούτσικο. {satisfaction +1} Ο καγιανάς νόστιμος, {food +2} αλλά κάθεσαι πάνω στη λεωφόρο με τα καυσαέρια. {location -2}
    2 Пришли в семь, зал полупустой. {} Посадили почему-то у туалета. {ambience -2, service -1} Салат несли сорок минут, горячее раньше закусок. {service -2} Котлета по-киевски сухая, масла внутри нет. {food -2} Облепиховый чай неплохой. {drinks +1} Цены при этом столичные. {price -2} Не советую. {satisfaction -2}
    2 Hausverbot für Laptops, okay, {other 0} aber das kann man auch freundlich sagen. {service -2} Espresso sauer. {drinks -2}
    1 Bier was doodgeslagen, glas vies, {drinks -3} barman deed alsof hij me niet hoorde. {service -2}
    1 一盘青菜八十八，纸巾还要另收费，{price -3} 专宰游客，大家别来。{satisfaction -3}
    4 Pozole y chilaquiles con muy buen sazón, {food +2} el café de olla delicioso. {drinks +3} Los meseros bien atentos. {service +2} Le falta estacionamiento. {location -1}
    3 Poutine correcte, fromage qui fait couic. {food +1} C'est rendu cher par exemple. {price -2} Serveuse ben fine. {service +2}
    5 Non conoscevo il lampredotto, {} ora non vivo senza. {food +3} Il titolare è uno spasso. {service +2}
    1 Garson suratımıza bile bakmadı, {service -3} çorbadan kıl çıktı. {food -3} Bir daha asla. {satisfaction -3}
    3 Afternoon tea was a gift from my daughter. {} Sandwiches curling at the edges, cakes lovely. {food -1} Good range of loose leaf. {drinks +2} Glad I wasn't paying. {price -1}
    5 Λουκουμάδες με μέλι, σκέτη αμαρτία {food +3}
    5 Блины с икрой тонкие, кружевные, {food +3} окна выходят на набережную. {location +2} Ни одной претензии. {satisfaction +2}
    4 Fischbrötchen direkt vom Kutter, frischer gehts nicht. {food +3} Vorsicht vor den Möwen :) {}
    3 Mwah. {satisfaction -1} Mooi verbouwde kerk, dat wel, {ambience +2} maar de carpaccio kun je overal zo krijgen. {food -1}
    3 Coxinha boa, suco aguado. {food +2, drinks -1} Atendimento meio perdido. {service -1}
    2 Antes la hamburguesa venía con patatas, ahora van aparte y a cuatro euros. {price -2} El repartidor, majísimo, {service +2} pero llegó todo aplastado. {food -2}
    5 Buvette de rien du tout au bord du lac, {location +2} friture d'ablettes et rosé bien frais, {food +2, drinks +2} le bonheur. {satisfaction +3}
    2 Ho chiesto un calice di rosso e mi è arrivato un fondo di bottiglia ossidato. {drinks -2} Cambiato sì, ma sbuffando. {service -2}
    2 店内がタバコ臭くて落ち着かない。{ambience -2} ハイボールも薄いし、{drinks -2} お通しで八百円は高い。{price -2}
    1 How do you run out of chicken. Your a chicken shop. {food -2} Took my money first then told me, refund "in 5 to 7 days" {service -3}
    5 Cudowny widok na góry, {location +3} kwaśnica i oscypek z żurawiną pierwsza klasa. {food +3} Na pewno wrócimy. {satisfaction +2}
    2 Ξαπλώστρα και δύο χυμοί σαράντα ευρώ. {price -3} Η παραλία υπέροχη, {location +3} το κλαμπ σάντουιτς μπαγιάτικο. {food -2}
    4 Вареники с вишней очень даже. {food +2} Недорого, чисто. {price +2, other +1} На кассе могли бы и поздороваться. {service -1}
    1 Tisch nur für 90 Minuten, davon 60 aufs Essen gewartet, dann rauskomplimentiert. {service -3} Frechheit. {satisfaction -3}
    5 Zonder reservering binnengelopen en toch werd er een tafeltje geregeld. {service +2} Waterzooi was hemels, {food +3} tripel van het huis ook. {drinks +3}
    5 早茶的虾饺和肠粉都很正，{food +3} 普洱也不错，{drinks +2} 地铁出来就是。{location +2}
    5 Cafetería monísima, llena de plantas y libros. {ambience +3} El mejor cortado que he tomado en años. {drinks +3}
    1 Annoncé fait maison, on a vu les cartons de surgelés dans le couloir. {food -3} À ce prix-là c'est du vol. {price -3}
    4 Bombette e caciocavallo alla brace, si mangia nel vicolo tra le case bianche. {food +2, ambience +2} Un po' di confusione con le comande. {service -1}
    4 Balık ekmek taze ve doyurucu. {food +2} Tabureler rahatsız ama {ambience -1} bu fiyata şikayet edilmez. {price +2}
    3 Shrimp and grits were solid, {food +1} sweet tea could strip enamel. {drinks -1} Our server was new and it showed. {service -1}
    4 Σεφταλιές και χαλλούμι πολλά ωραία, {food +2} ο μεζές δεν τελειώνει ποτέ. {food +2} Έχει και δικό του πάρκινγκ. {location +1}
    1 Охранник не пустил из-за кроссовок, хотя стол был заказан. {service -3} Депозит так и не вернули. {price -3}
    3 Falafel bisschen trocken, hummus dafür cremig {food +1} sitzen kann man da nicht wirklich {ambience -1}
    2 Je moet een kwartier door de modder lopen om er te komen {location -2} en dan krijg je automatenkoffie. {drinks -2}
    1 Arroz de marisco sem marisco nenhum. {food -3} Pedi o livro de reclamações e foram malcriados. {service -3} Uma vergonha. {satisfaction -3}
    3 El menú degustación tiene altibajos. {food 0} Tres horas y media se hacen largas. {service -1} El maridaje fue lo más interesante. {drinks +2}
    4 Bar à vins de poche, {ambience 0} le caviste écoute vraiment ce qu'on aime. {service +3} Rillettes et saint-nectaire au top. {food +2} Dommage que ça ferme si tôt. {other -1}
    1 Scortesi al telefono, scortesi di persona. {service -3} Da evitare. {satisfaction -3}
    5 記念日に利用しました。{} 個室から庭が見えて静かで、{ambience +3} 懐石は一品一品が丁寧。{food +3} 女将さんの心配りにも感動しました。{service +3}
    4 In my view the haggis bonbons are reason enough to go. {food +2} Two hundred odd whiskies too. {drinks +2} It's a fair hike from the station. {location -1}
    3 Kawa dobra, sernik taki sobie. {drinks +2, food -1} Obsługa jakby nieobecna. {service -1}
    1 Κλείσαμε τραπέζι για την Τσικνοπέμπτη και το είχαν δώσει αλλού. {service -3} Μία ώρα όρθιοι στο κρύο με μωρό. {service -3} Ποτέ ξανά. {satisfaction -3}
    3 На троечку. {satisfaction -1} Уха жидковата, расстегаи хорошие. {food +1} Ремонт давно просится. {ambience -1}
    5 Die Lage war ernst: Sonntagabend, Kühlschrank leer. {} Nach 25 Minuten stand dampfendes Butter Chicken vor der Tür, {service +3} und was für eins! {food +3}
    4 Broodje haring met uitjes, precies goed. {food +2} Altijd een praatje erbij. {service +2}
    3 生煎底不够脆，{food -1} 量倒是挺足，{food +1} 价格还算公道。{price +1}
    4 A primera vista parece un bar cualquiera. {ambience 0} Luego pruebas los caracoles y la oreja y entiendes por qué está lleno. {food +3}
    2 Trois quarts d'heure pour avoir l'addition, j'ai raté mon train. {service -3} Le welsh n'était pas mauvais. {food +1}
    5 Birreria con dodici spine sempre diverse, {drinks +3} bella gente e musica al volume giusto. {ambience +2} Ormai è casa. {satisfaction +3}
    2 Canlı müzik o kadar yüksekti ki sohbet edemedik. {ambience -2} Rakı sofrasına servet ödedik. {price -3} Levrek fena değildi. {food +1}
    2 Used to be our Friday regular but new owners have ruined it. {satisfaction -2} Bhajis like cricket balls, korma tastes of condensed milk {food -2} and they charge for the dips now. {price -1}
    5 Μικρό μπαράκι με ωραία τζαζ {ambience +2} και μπάρμαν που ξέρει τι κάνει. {drinks +2, service +2} Το αγαπήσαμε. {satisfaction +3}
    4 Буузы сочные, лепят при тебе. {food +3} Далековато от центра, {location -1} но съездить стоит. {satisfaction +2}
    2 Grelles Licht, Schlager in Dauerschleife, klebrige Tische. {ambience -2, other -1} Die Soljanka konnte man essen. {food +1}
    3 Bediening jong en onervaren maar wel vriendelijk. {service +1} Spareribs wat aan de zoete kant. {food -1}
    4 Esplanada com uma vista linda sobre o rio. {location +3} Amêijoas à Bulhão Pato ótimas. {food +3} Demoraram um bocado. {service -1}
    2 Dos euros por un pan que no pedimos. {price -2} La escalivada recién sacada de la nevera y la crema catalana de sobre. {food -2}
    5 Un service en porcelaine de grand-mère, des nappes brodées, on se croirait à la campagne. {ambience +2} Et cette tarte Tatin ! {food +3}
    3 Polenta taragna abbondante ma poco condita. {food -1} Il rifugio si raggiunge in mezz'ora di cammino facile. {location +1} Prezzi giusti. {price +1}
    4 餃子の羽がパリパリでビールが進む。{food +3, drinks +1} 現金のみなのが残念。{other -1}
    1 Paid for a window table, got a view of scaffolding. {location -2, price -2} Lobster was mush. {food -3} Maitre d' couldn't have cared less. {service -3}
    4 Flaki jak u babci, {food +3} tanio, {price +2} wystrój z poprzedniej epoki. {ambience -1}
    3 Τα μύδια αχνιστά καλά, ο γαύρος έτσι κι έτσι. {food +1} Καλό θα ήταν να βάλουν καμιά σόμπα έξω. {ambience -1}
    5 Коктейли авторские, ни одного проходного. {drinks +3} Полумрак, винил, никто не орёт. {ambience +3}
    4 Saumagen besser als sein Ruf {food +2} und die Schorle im Dubbeglas großzügig gemischt. {drinks +2} Man rückt halt mit Fremden zusammen. {ambience 0}
    1 Zeven euro voor een flesje water en kraanwater weigeren ze. {price -3, service -2} Doei. {satisfaction -2}
    2 店里又吵又闷，{ambience -2} 奶茶甜得发腻，{drinks -2} 网红店名不副实。{satisfaction -2}
    5 Bandeja paisa enorme y jugo de lulo natural, {food +2, drinks +2} atención de primera. {service +3} Me sentí en casa. {satisfaction +3}
    3 Ça fait le job. {satisfaction +1} Pizza un peu chiche en garniture, {food -1} livrée dans les temps. {service +1}
    2 Menù turistico con foto, dovevo capirlo. {} Lasagna scaldata al microonde, {food -2} servizio del 15% a sorpresa. {price -2}
    5 Esnaf lokantası gibisi yok. {satisfaction +2} Kuru fasulye pilav nefis, {food +3} oturur oturmaz yemek önünde. {service +2}
    5 Not one weak dish among the six of us, {food +3} and corkage is only a fiver. {price +2} Get yourself down there. {satisfaction +3}
    2 Ο κόκορας με χυλοπίτες άνοστος {food -2} και ο χωματόδρομος μέχρι εκεί σου διαλύει το αμάξι. {location -2} Η κυρία πάντως γλυκύτατη. {service +2}
    2 Просил медиум, принесли подошву. {food -2} Переделывать отказались. {service -2}
    3 Germknödel ok, Jagatee stark. {food +1, drinks +1} Selbstbedienung, {service 0} Hüttenpreise eben. {price -1}
    4 Kaasfondue was goed, {food +2} huiswijn verrassend lekker, {drinks +2} beetje donker binnen. {ambience -1}
    3 Caldo verde e bifana, nada de especial. {food 0} Fica mesmo ao lado da estação. {location +1}
    1 El dueño nos siguió hasta la calle por no dejar propina. {service -3} Inaudito. {satisfaction -3}
    1 Terrasse envahie de fumeurs et de pigeons, {ambience -2} café imbuvable, {drinks -3} garçon qui jette la monnaie sur la table. {service -3}
    4 Granita di mandorla con brioche tiepida, colazione perfetta. {food +3} Alla cassa un sorriso non guasterebbe. {service -1}
    1 予約したのに三十分待たされ、店員はタメ口。{service -3} 刺身も乾いていた。{food -2}
    3 Airport bar. {location 0} Beer is cold, {drinks +1} prices are criminal, {price -3} it passes the time. {satisfaction 0}
    4 Τίμιο σουβλατζίδικο, {satisfaction +2} χορταίνεις με ένα τυλιχτό {food +2} και δεν έχει ανεβάσει τις τιμές. {price +2}
    5 Buchteln mit Vanillesauce, eine Melange und niemand drängt dich zum Gehen. {food +2, drinks +1, service +2} So muss Kaffeehaus. {satisfaction +3}
    4 有点辣但是很过瘾，小龙虾个头大。{food +2} 啤酒要是再冰一点就好了。{drinks -1}
    2 Für einen Handkäs mit Musik eine Dreiviertelstunde? {service -2} Und dann war er noch kalkig in der Mitte. {food -2}
    4 El pisto con huevo, sencillo y muy rico. {food +2} Al estar en zona peatonal toca dejar el coche lejos. {location -1}
    3 Garbure réconfortante, {food +2} madiran râpeux. {drinks -1} Addition raisonnable. {price +1}
    5 Baccalà mantecato da sogno, {food +3} seduti lungo un canale lontano dalla folla. {location +3}
    1 Κατσικάκι όλο λίπος και κόκαλο, {food -3} και το πληρώσαμε χρυσό. {price -2}
    4 wouldnt say no to a bigger bowl but the cawl was lush {food +2} tidy little pub {satisfaction +2}
    3 Superb steak, sulky waiter {food +3, service -2}
    3 Bland curry and a lovely waitress {food -2, service +2}
    3 Great cocktails with deafening music {drinks +2, ambience -2}
    4 Despite the steep bill we'd go again {price -1, satisfaction +2}
    2 stunning view soggy chips {location +3, food -2}
    3 Warm beer, cosy fireplace {drinks -2, ambience +2}
    3 Cheap and painfully slow {price +2, service -2}
    4 Hard to find with outstanding dumplings {location -1, food +3}
    3 The pasta shone while the wine disappointed {food +3, drinks -2}
    3 Gloomy dining room, attentive staff {ambience -2, service +2}
    2 Pretty decor and daylight robbery prices {ambience +2, price -3}
    3 Forgotten order, perfect espresso {service -2, drinks +3}
    4 Fair prices and nowhere to park {price +2, location -1}
    2 Dry chicken despite the elegant surroundings {food -2, ambience +2}
    3 Quick service, watery coffee {service +2, drinks -2}
    3 overpriced and delicious {price -2, food +3}
    3 Handy for the theatre, tables crammed together {location +2, ambience -2}
    3 Rude host and heavenly tiramisu {service -2, food +3}
    4 Fantastic place with a thin wine list {satisfaction +3, drinks -1}
    3 Tiny portions, terrific margaritas {food -2, drinks +3}
    3 Fresh oysters and wobbly plastic chairs {food +2, ambience -1}
    1 Awful evening despite our sweet server {satisfaction -3, service +2}
    3 Excellent ales at silly money {drinks +3, price -2}
    3 Grim street, charming interior {location -2, ambience +2}
    2 Friendly owner, microwaved lasagne {service +2, food -2}
    3 Greasy noodles and a tiny bill {food -2, price +2}
    2 Candlelit romance with staff who vanish {ambience +2, service -2}
    3 flat prosecco gorgeous riverside spot {drinks -2, location +3}
    4 Juicy burgers, good beer, slow kitchen {food +2, drinks +2, service -1}
    2 Cold soup, snooty waiter, nice piano {food -2, service -2, ambience +2}
    3 Generous plates with a cheeky cover charge {food +2, price -2}
    4 Noisy room and flawless sushi {ambience -1, food +3}
    3 Waiters were charming while the prices were not {service +2, price -2}
    3 Hour's wait, beautiful harbour views {service -2, location +3}
    3 Proper tea and stale scones {drinks +2, food -2}
    4 Bit out of the way, wonderful hospitality {location -1, service +3}
    3 Buzzing atmosphere, forgettable menu {ambience +2, food -1}
    3 Costly with impeccable service {price -2, service +3}
    2 Easy parking and a thoroughly disappointing visit {location +1, satisfaction -2}
    3 Corked wine and a gracious sommelier {drinks -2, service +2}
    4 Tasty tacos despite the chaotic ordering {food +2, service -1}
    3 Harsh lighting, bargain lunch deal {ambience -2, price +2}
    3 best flat white around, grumpiest barista {drinks +3, service -2}
    2 Burnt pizza in a beautiful courtyard {food -2, ambience +3}
    3 Central location with tourist trap prices {location +2, price -2}
    4 Sloppy service and still our favourite restaurant {service -1, satisfaction +3}
    3 Ribs fell off the bone, lemonade tasted of nothing {food +3, drinks -2}
    3 Draughty seats and an inspired gin selection {ambience -2, drinks +3}
    3 Good value, bad coffee {price +2, drinks -2}
    2 Rubbery squid with a glorious sunset view {food -2, location +3}
    4 Welcoming team, tired furnishings {service +2, ambience -1}
    3 Hefty bill and a magical setting inside {price -2, ambience +3}
    3 Crispy duck beside a roaring ring road {food +2, location -2}
    3 Sickly mocktails, brilliant brunch {drinks -2, food +3}
    4 Highly recommended despite the hard benches {satisfaction +3, ambience -1}
    3 Manager dismissive while the band was great {service -2, ambience +2}
    2 Budget friendly and barely edible {price +2, food -3}
    4 Parking nightmare, dreamy milkshakes {location -2, drinks +3}
    2 Served in minutes, raw in the middle {service +2, food -3}
    4 Dull desserts and a great night overall {food -1, satisfaction +2}
    3 Lovely rioja, lifeless room {drinks +2, ambience -2}
    3 Wrong dishes twice and very fair prices {service -2, price +2}
    3 Relaxed vibe with weak mojitos {ambience +2, drinks -2}
    4 Pricey, loud, sensational seafood {price -1, ambience -1, food +3}
    3 Can't fault the cooking, can't forgive the attitude {food +3, service -3}
    3 Oversalted risotto while the service was spot on {food -2, service +2}
    3 Right by the station, undrinkable house red {location +2, drinks -3}
    3 Rip-off prices and seriously good whisky {price -3, drinks +2}
    3 nice staff awkward location {service +2, location -1}
    2 Won't return despite decent falafel {satisfaction -2, food +1}
    3 Fluffy pancakes and a pushy waitress {food +2, service -2}
    3 Canteen feel with restaurant quality fish {ambience -1, food +2}
    3 Snug booths, limp salad {ambience +2, food -2}
    3 Ignored at the bar, cracking cider {service -2, drinks +2}
    3 Rich ramen with an inflated price tag {food +2, price -2}
    3 Dreary retail park and unbeatable value {location -2, price +3}
    3 Thoughtful servers and hardly any vegetarian choice {service +2, food -2}
    3 Cuisine savoureuse, serveur odieux {food +2, service -3}
    3 Addition salée et cadre magnifique {price -2, ambience +3}
    3 Bons vins avec des plats fades {drinks +2, food -2}
    4 Malgré l'attente, desserts divins {service -1, food +3}
    3 vue superbe café imbuvable {location +3, drinks -3}
    3 Salle bruyante, équipe souriante {ambience -2, service +2}
    3 Petits prix et frites molles {price +2, food -2}
    3 Zähes Schnitzel, süffiges Bier {food -2, drinks +2}
    3 Nette Bedienung und gesalzene Preise {service +2, price -2}
    4 Trotz lauter Musik hervorragend gegessen {ambience -1, food +3}
    3 Gemütliche Stube mit mürrischem Wirt {ambience +2, service -2}
    3 keine Parkplätze tolle Weinkarte {location -1, drinks +2}
    3 Essen lecker, Kellner überfordert {food +2, service -2}
    2 Suppe versalzen und Seeblick traumhaft {food -2, location +3}
    3 Tapas riquísimas y camareros antipáticos {food +3, service -2}
    3 Sangría aguada, local precioso {drinks -2, ambience +3}
    3 Buen precio con raciones ridículas {price +2, food -2}
    4 Pese a la lentitud, muy recomendable {service -1, satisfaction +2}
    3 vistas increíbles cuenta desorbitada {location +3, price -3}
    3 Arroz pasado y trato exquisito {food -2, service +3}
    3 Vermut excelente, comedor agobiante {drinks +3, ambience -2}
    3 Servizio lentissimo, pizza favolosa {service -2, food +3}
    3 Locale accogliente e vino scadente {ambience +2, drinks -2}
    4 Nonostante il conto salato, pesce freschissimo {price -1, food +3}
    2 Camerieri gentili con pasta scotta {service +2, food -2}
    3 zona brutta prezzi onesti {location -2, price +2}
    3 Ottimo spritz e troppo baccano {drinks +2, ambience -2}
    3 Αγενής σερβιτόρος, πεντανόστιμοι μεζέδες {service -2, food +3}
    3 Υπέροχη θέα και άνοστο φαγητό {location +3, food -2}
    4 Παρά τις υψηλές τιμές, άψογη εξυπηρέτηση {price -1, service +3}
    3 Όμορφος χώρος με χάλια κρασί {ambience +2, drinks -2}
    3 πολλη φασαρια χορταστικες μεριδες {ambience -2, food +2}
    3 Καλός καφές, αργό σέρβις {drinks +2, service -2}
