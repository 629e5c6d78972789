# Words that tell what is being reviewed, by the set of concepts that suits it. They are
# model-written. A * stands for any letters, and also for a script that has no spaces.
hotels:
  en: hotel*, motel*, hostel*, resort, inn, b&b, airbnb, guesthouse, room, rooms, suite, stay, stayed,
    staying, bed, beds, pillow*, bathroom*, shower, towels, lobby, front desk, reception*, concierge,
    housekeeping, check-in, slept, sheets, breakfast, host, hosts, apartment
  de: zimmer*, frühstück*, aufenthalt*, unterkunft, rezeption, bett, betten, übernacht*
  fr: hôtel*, chambre*, séjour*, petit déjeuner, literie, salle de bain*, réception*
  es: habitaci*, desayuno*, estancia, alojamiento, recepción, cama, camas, hosped*
  it: albergo, camere, la camera, stanza, stanze, colazione, soggiorn*, struttura, bagno, letto, letti
  pt: pousada, quarto, quartos, estadia, café da manhã, pequeno almoço, receção, recepção
  nl: kamer*, ontbijt*, verblijf, receptie, badkamer
  pl: pokój, pokoj*, śniadani*, pobyt*
  el: ξενοδοχ*, δωμάτι*, δωματι*, πρωινό, πρωινο, διαμον*, κατάλυμα, κρεβάτι*
  ru: отел*, гостиниц*, номере, номера, завтрак*, заселени*, кроват*
  tr: otel*, oda, odalar*, odası*, kahvaltı*, konakla*
  id: kamar*, menginap, sarapan, resepsionis, handuk, kasur
  others: "khách sạn, होटल*, *فندق*, *غرف*, *מלון*, *ホテル*, *部屋*, *宿泊*, *朝食*, *酒店*, *飯店*,
    *房间*, *房間*, *入住*, *호텔*, *객실*, *숙소*, *โรงแรม*, *ห้องพัก*"
restaurants:
  en: restaurant*, bistro, diner, cafe, café, food, menu, waiter*, waitress*, waitstaff, chef, dish,
    dishes, meal, meals, dinner, lunch, brunch, dessert*, appetizer*, entree*, portion*, cuisine, dining,
    pizza*, sushi, burger*, steak*, pasta, salad*, wine
  de: essen, kellner*, speise*, gericht, gerichte, küche, lokal
  fr: resto, plat, plats, serveur*, serveuse*, repas, assiette*, entrée*
  es: comida, plato, platos, camarer*, postre*, menú, cocina, comer, raciones
  it: ristorant*, trattoria, cibo, piatto, piatti, camerier*, cucina, antipast*, mangia*
  pt: prato, pratos, garçom, cardápio, sobremesa*
  nl: eten, gerecht*, ober, menukaart
  pl: restauracj*, jedzeni*, kelner*
  el: εστιατόρι*, ταβέρν*, φαγητ*, πιάτ*, σερβιτόρ*, μερίδ*
  ru: ресторан*, кафе, еда, блюд*, официант*, меню, кухн*
  tr: restoran*, lokanta*, yemek*, garson*
  id: makanan*, rumah makan, porsi*
  others: "nhà hàng, món ăn, रेस्तरां*, खाना, *مطعم*, *طعام*, *מסעד*, *レストラン*, *料理*, *メニュー*,
    *餐厅*, *餐廳*, *菜*, *식당*, *음식*, *레스토랑*, *ร้านอาหาร*, *อาหาร*"
apps:
  en: app, apps, app's, application, apk, update, updates, updated, version, install, installed,
    uninstall*, reinstall*, download*, login, log in, logging in, sign in, password, crash*, bug, bugs,
    buggy, glitch*, ads, notification*, interface, ui, play store, developer*
  de: anmeld*, einlogg*, absturz, abstürz*, stürzt
  fr: appli, applis, mise à jour, mot de passe
  es: aplicaci*, actualiza*, iniciar sesión, contraseña, desinstal*
  it: applicazion*, aggiornament*
  pt: aplicativo*, aplicação, atualiza*, senha
  nl: inlogg*, wachtwoord
  pl: aplikacj*, aktualizacj*
  el: εφαρμογ*, αναβάθμισ*
  ru: приложени*, обновлени*
  tr: uygulama*, güncelle*
  id: aplikasi*
  others: "ứng dụng, ऐप*, *تطبيق*, *אפליקצי*, *アプリ*, *アップデート*, *应用*, *應用*, *闪退*, *앱*, *어플*,
    *업데이트*, *แอป*, *แอพ*"
products:
  en: product, products, item, bought, buy, buying, purchase*, amazon, seller, shipping, shipped,
    packaging, warranty, brand, battery, charger, cable, device, laptop*, headphone*, phone, screen,
    keyboard, plastic, fabric, material, size, sizes, fit, fits, wear, wore, dress, shirt, shoes, sturdy,
    flimsy, durable, toy, bottle
  de: produkt*, gekauft, kaufen, artikel, gerät*, akku*, verpackung, verarbeitung, größe
  fr: produit, acheté*, achat, appareil, batterie, emballage, taille, vendeur
  es: producto, compré, compra, comprar, batería, talla, vendedor, pantalla
  it: prodotto, acquist*, batteria, taglia, venditore
  pt: produto, comprei, bateria, embalagem, tela
  nl: gekocht, apparaat, batterij, verpakking
  pl: kupi*, zakup*
  el: προϊόν*, προιον*, αγόρασα, μπαταρί*, συσκευ*
  ru: товар*, купил*, покупк*, батаре*, размер*, продавец, экран*
  tr: ürün*, satın, batarya*, ekran*
  id: produk*, barang*, beli, membeli, baterai*
  others: "sản phẩm, उत्पाद*, खरीद*, बैटरी*, *منتج*, *اشتريت*, *بطارية*, *מוצר*, *商品*, *製品*, *購入*,
    *バッテリー*, *产品*, *產品*, *购买*, *电池*, *제품*, *상품*, *구매*, *배터리*, *สินค้า*, *แบตเตอรี่*"
# Things that have no set of their own, and that would otherwise pass for one of those above.
general:
  travel: flight*, airline*, plane, aircraft, cabin crew, boarding, legroom, cruise, ship, museum,
    tour, tours, flug*, vuelo*, volo, voo
  learning: course, courses, lecture*, instructor*, professor*, teacher*, lesson*, quiz*, assignment*,
    kurs*, curso*, corso, курс*
  culture: book, books, author, novel, movie*, film*, actor*, plot, character*, episode*, album
  health: doctor*, nurse*, hospital, clinic, dentist*, patients, appointment*, medication*, side effect*,
    gym, salon
  work: employer*, employee*, salary, coworker*, colleagues, career
  trades: insurance, mortgage, branch, dealer*, mechanic, plumber, contractor, technician*, landlord
