# Model-written complaints about single faults, to plant in reviews. The last six of each are not
# English. The grouping's constants were chosen on the first, third, fifth... of each kind.
hotels:
  broken_lift: [The lift was out of order all week, elevator not working, We had to haul our suitcases
      up five floors because the lift was dead, Got stuck between floors for twenty minutes, Both elevators
      were down on Saturday, lift broke again lol, My mother uses a wheelchair and with the elevator out
      she couldn't reach her room, 'Stairs only, as they are waiting for an engineer', You press the call
      button and the lift never comes, the elevater kept breaking down, Lift doors jammed half open, An
      out of service sign hung on the only elevator, No functioning lift during our stay, Carried the
      pram to the fourth floor daily since nobody repaired the lift, 'The elevator shuddered, stopped
      and had to be opened by staff', lifts were taped off, 'Sixth floor and a busted elevator, great
      workout', The car stalls on level two and won't go any higher, L'ascenseur était en panne tout le
      week-end, Tuvimos que subir andando porque el ascensor no funcionaba, Der Aufzug war leider defekt,
    siamo rimasti bloccati in ascensore, De lift deed het drie dagen niet, Το ασανσέρ ήταν χαλασμένο]
  bed_bugs: [Bed bugs in room 214, Woke up covered in itchy bites, We found small brown insects crawling
      along the mattress seam, bedbugs!!! stay away, My daughter was bitten all over her legs while she
      slept, The bed was infested, Something was living behind the headboard and feeding on us, 'saw a
      bug on the pillow, squashed it and it was full of blood', The pharmacist confirmed the welts were
      from bedbugs, Had to boil wash everything after finding critters in the sheets, There were live
      bugs under the duvet, got eaten alive in that bed, Black specks and tiny eggs all over the bed frame,
    Rows of red bumps on my arms each morning, We brought bed bugs home in our luggage, Creepy crawlies
      in the bedding, i caught two bed bugs in a glass to show reception, The mattresses need fumigating,
    Des punaises de lit dans la chambre, Amanecí llena de picaduras de chinches, In der Matratze krabbelten
      Bettwanzen, letto infestato dalle cimici, Onder de beten wakker geworden door bedwantsen, Βρήκαμε
      κοριούς στο στρώμα]
  no_hot_water: [No hot water, The shower was ice cold every morning, Ran the tap for fifteen minutes
      and it never warmed up, boiler was broken so we couldnt wash, Water was lukewarm at best, Had to
      use the kettle to fill a bath for the baby, Freezing showers three days running, The water heater
      in our unit did not work, only cold comes out whichever way u turn it, Hot water runs out by 7am,
    Washing my hair felt like a dip in the Arctic, Tepid trickle from the hot tap, We went to the gym
      to get a warm shower, 'Staff said the water would heat up later, it didn''t', shower never got warm,
    The bath filled up stone cold, For this price I expect to bathe without shivering, The hot supply
      was off for the whole building, Pas d'eau chaude le matin, El agua de la ducha salía helada, Die
      Dusche wurde einfach nicht warm, 'caldaia rotta, solo docce fredde', Er kwam alleen koud water uit
      de kraan, Δεν είχε καθόλου ζεστό νερό]
  key_cards_fail: [Our key cards stopped working every day, Locked out of the room three times, keycard
      kept demagnetising, Had to go back to reception to get the key reprogrammed, The door just blinked
      red when we tapped, Room key failed twice, It took ten swipes to get the lock to open, the fob wouldnt
      let us in, Stood in the corridor at midnight with a dead card, We went through four replacement
      keys in two nights, The electronic lock did not recognise either card, Our access was deactivated
      a day before checkout, Security had to let us in as the swipe key had died again, door cards are
      useless, Every time we came back from the beach the keys needed resetting, The reader on our door
      only works now and then, 'key card no work, go downstairs, again no work', The plastic keys lose
      their coding within hours, La carte magnétique se désactivait sans arrêt, La tarjeta no abría la
      puerta de la habitación, Die Zimmerkarte musste täglich neu codiert werden, la chiave elettronica
      si smagnetizzava sempre, Ons pasje opende de kamerdeur steeds niet, Η κάρτα δεν άνοιγε την πόρτα
      του δωματίου]
  construction_noise: [Construction noise from next door, Drilling started at 7am sharp, There is a building
      site right outside the window, jackhammers all day long, Nobody warned us about the demolition across
      the street, Woken by builders banging on scaffolding, Couldn't nap with the diggers roaring on the
      neighbouring plot, Works on the adjacent property are audible in the room, constant hammering n
      sawing from the lot beside us, A new tower is going up opposite and you hear every bit of it, Cement
      mixers and cranes were our alarm clock, The pile driver made the windows rattle, 'Loud building
      work, even on Sunday', I couldn't take calls over the power tools next door, workmen making a racket
      from dawn, 'Bring earplugs, the neighbours are gutting their building', The din of heavy machinery
      ruined the balcony, Angle grinders screeching until six in the evening, Le chantier voisin fait
      un bruit infernal, Las obras de al lado nos despertaban cada mañana, Baulärm ab sieben Uhr früh,
    martello pneumatico tutto il giorno sotto la finestra, Veel herrie van de bouwput naast het hotel,
    Πολύς θόρυβος από την οικοδομή δίπλα]
  shower_mould: [Mould in the shower, The grout was black and furry, mildew all over the shower curtain,
    Dark spots were growing on the ceiling above the bath, The silicone round the tray has gone mouldy
      and needs replacing, Fungus between the bathroom tiles, 'moldy shower, gross', There was some mold
      in the corners of the cubicle, Green fuzz along the edge of the tub, The spores in that bathroom
      set off my asthma, Shower seals were speckled with black growth, wore flip flops to wash cos of
      the mould, A bit of bleach would shift the mildew in the stall, Something was growing up the wet
      room wall, Bathroom smelled musty and had mold patches behind the shower door, Black mould around
      the showerhead, the caulking looked like a petri dish, 'Damp, mildewed tiling where you wash', Joints
      de douche pleins de moisissures, Había moho en la mampara y los azulejos, Schwarzer Schimmel in
      den Duschfugen, muffa negli angoli della doccia, De kitranden in de douche waren beschimmeld, Η
      ντουζιέρα ήταν γεμάτη μούχλα]
  night_fire_alarm: [The fire alarm went off at 3am, Evacuated in our pyjamas for nothing, false alarm
      two nights in a row, Sirens woke the entire hotel in the small hours, We stood in the car park at
      2am waiting for the fire brigade's all clear, A faulty smoke detector started shrieking at midnight,
    The alarm sounded once during the night, fire bell rang at 4 and no one said sorry, Kids were terrified
      when the evacuation signal blared while they slept, 'Dragged out of bed by a fire alert, no fire',
    Smoke alarm kept triggering overnight, Unplanned fire drill before dawn, got zero sleep thx to the
      alarm going off over and over, A recorded voice told us to leave the building at half past one,
    Everyone had to file outside in the dark because of a dodgy sensor, The fire system tripped three
      times between midnight and five, Deafening alarm just after we had dozed off, 'nighttime evacuation,
      apparently a detector fault', L'alarme incendie s'est déclenchée en pleine nuit, Nos evacuaron de
      madrugada por una falsa alarma, Feueralarm um drei Uhr nachts, l'allarme antincendio ci ha svegliati
      alle due, Midden in de nacht ging het brandalarm af, Ο συναγερμός πυρκαγιάς χτύπησε τα ξημερώματα]
  wifi_drops: [Wifi kept dropping, The internet cut out every few minutes, Got kicked off the network
      constantly, wi-fi comes and goes, My video calls froze and disconnected so often I gave up working,
    Wireless signal was intermittent in the room, Had to reconnect about twenty times a day, Ended up
      using my phone hotspot since theirs wouldn't stay up, flaky wifi tbh, The connection is not stable,
    Couldn't finish one episode without going offline, 'Online one second, gone the next', Guest network
      vanishes each evening, the router on our floor seems to restart all the time, 'Patchy, unreliable
      internet access', Our laptops lost the WiFi repeatedly, wify disconects nonstop, Web access never
      lasted long enough to send an email, Le wifi coupait toutes les cinq minutes, Internet se caía continuamente,
    Das WLAN brach ständig ab, la connessione andava e veniva, De wifi viel telkens weg, Το ίντερνετ κοβόταν
      συνέχεια]
  aircon_broken: [Air conditioning didn't work, The AC only blew warm air, Room stayed at 30 degrees with
      the cooling on full, aircon was dead, We sweated all night because the unit wouldn't switch on,
    The climate control was out of service, Set it to 16 and nothing happened, They gave us a desk fan
      instead of repairing the a/c, 'like a sauna in there, air con busted', The air conditioner shut
      itself off after two minutes, No cold air from the vents, August in Seville with no working cooling,
    Maintenance came twice but the AC still would not chill the room, 'a/c kaput, we melted', The wall
      unit hums but cools nothing, Stifling bedroom and a thermostat that does nothing to bring it down,
    Our split system showed an error code throughout the heatwave, air-con needs regassing, La clim ne
      refroidissait pas du tout, El aire acondicionado estaba averiado, Die Klimaanlage blies nur warme
      Luft, 'condizionatore guasto, si moriva di caldo', De airco was kapot, Το κλιματιστικό δεν δούλευε]
  blocked_toilet: [The toilet was blocked, loo wouldn't drain, Every flush filled the bowl to the brim,
    Clogged commode on arrival, We had to ask for a plunger twice, The WC backed up and overflowed onto
      the floor, toilet clogs even with no paper, Nothing would go down when we flushed, Used the lobby
      restroom because ours was stopped up, The lavatory was obstructed for most of our stay, Waste kept
      coming back up the pan, bog was bunged up all weekend, Waited six hours for a plumber to clear the
      toilet, The water in the toilet rises instead of emptying, Our toilet was plugged from day one,
    Sewage spilled over the seat after one flush, tiolet blocked again on day 3, There is a blockage in
      the pipe behind the loo, Les toilettes étaient bouchées, El váter se atascaba cada dos por tres,
    Das Klo war verstopft und lief über, il water era intasato, De wc zat verstopt en liep niet door,
    Η λεκάνη της τουαλέτας ήταν βουλωμένη]
  pool_closed: [The pool was closed, No swimming for the entire week, Booked for the pool and found it
      drained, 'pool shut, nobody told us', The kids stared at an empty concrete hole instead of splashing
      about, Swimming area was fenced off for maintenance, Packed our swimsuits for nothing, The advertised
      rooftop pool was not available, couldnt take a dip as it was being retiled, A tarp covered the pool
      throughout our stay, Indoor pool out of use until further notice, They kept promising the pool would
      reopen tomorrow, no water in the swiming pool, We were sent to another hotel to swim, The gate to
      the pool was padlocked, I wanted to do my morning laps but the facility was under repair, Pool off
      limits in peak season, The website should mention that the baths and lap pool aren't open, La piscine
      était fermée pour travaux, 'No pudimos bañarnos, la piscina estaba vacía', Das Schwimmbad war die
      ganze Woche gesperrt, piscina chiusa senza preavviso, Het zwembad was dicht, Η πισίνα ήταν κλειστή
      όλη την εβδομάδα]
  ceiling_leak: [The ceiling was leaking, Water dripped onto the bed from above, 'When it rained, it rained
      in our room too', roof leaks badly, Staff put a bucket under the drip and left it, A steady trickle
      came through the light fitting, Our suitcase got soaked by a leak overhead, There was water coming
      through the plaster above the desk, woke up to drops landing on my face, The upstairs bath drains
      straight through into our bedroom, Puddle on the carpet from a hole in the roof, Ceiling tiles were
      bulging and dripping, Rainwater seeped in around the skylight, drip drip drip from the cieling all
      night, We were moved after a pipe above us began to leak, Needed an umbrella indoors during the
      storm, A wet patch overhead spread and then started pouring, The top floor is not watertight, De
      l'eau coulait du plafond, Había goteras encima de la cama, Es tropfte von der Zimmerdecke, pioveva
      dentro dal soffitto, Het plafond lekte bij elke regenbui, Έσταζε νερό από το ταβάνι]
apps:
  fingerprint_login: [Fingerprint login is broken, Touch ID stopped working after the update, It no longer
      recognises my thumb, biometrics dont work, I have to type my password every time since the finger
      scan fails, The fingerprint prompt does not appear, Sensor works in every other app but not this
      one, Re-enrolled my prints three times and still can't sign in with them, finger print unlock just
      gives an error, Biometric sign-in switches itself off, I touch the scanner and nothing happens,
    Please bring back working thumbprint access, Says biometric authentication unavailable on my Pixel,
    cant get in w my finger anymore, It rejects my print and falls back to the PIN, One-touch login has
      been dead for weeks, The option to unlock by fingerprint is greyed out, touchid fails every single
      time, La connexion par empreinte ne marche plus, No me reconoce la huella al entrar, Anmeldung per
      Fingerabdruck schlägt immer fehl, l'accesso con impronta non funziona, Inloggen met vingerafdruk
      lukt niet meer, Η σύνδεση με δακτυλικό αποτύπωμα δεν λειτουργεί]
  sms_code_missing: [The SMS code never arrives, no otp received, Still waiting for the verification text
      an hour later, Hit resend ten times and got nothing, I can't confirm a payment because the one-time
      passcode doesn't come through, The security message is not delivered to my number, 'Says it sent
      six digits, my inbox says otherwise', 2fa texts stopped coming, Locked out as the confirmation code
      never shows up, My phone gets every text except yours, 'where is my code??', Stuck on activation
      waiting for a PIN by text, The timer runs out and no SMS has appeared, never get the txt to verify,
    Support checked my mobile number is right but still no passcode, Authentication codes go missing,
    Two-step verification is impossible when you don't send anything, I did not receive the login token
      by message, Je ne reçois jamais le code par SMS, No me llega el mensaje de verificación, Die SMS-TAN
      kommt nicht an, il codice di conferma non arriva mai, Ik krijg geen sms met de inlogcode, Δεν έρχεται
      ποτέ ο κωδικός μιας χρήσης]
  charged_twice: [I was charged twice, 'One transfer, two debits', The app paid my rent two times, double
      billed again, The same purchase appears twice on my statement and both were taken, Duplicate payment
      left me overdrawn, Tapped send once and the money went out twice, it took 50 quid then another 50
      for the same thing, My electricity bill was deducted a second time, Transactions are being duplicated,
    Still waiting on a refund for the repeated charge, My friend received double what I sent and my balance
      dropped accordingly, paid 2x for one coffee, Two identical withdrawals a second apart, It processed
      my order of payment again without asking, Every top-up costs me double because it goes through twice,
    'Why has a single bill come out of my account two times?', got debited twise, J'ai été débité deux
      fois, Me han cobrado el mismo pago por duplicado, Die Überweisung wurde doppelt abgebucht, doppio
      addebito per un solo acquisto, Het bedrag is twee keer afgeschreven, Χρεώθηκα δύο φορές για την
      ίδια συναλλαγή]
  battery_drain: [Drains my battery, Uses 40% of my charge in the background, My phone is dead by lunchtime
      since installing this, total power hog, Battery usage is higher than any other app, I now have to
      plug in twice a day because of it, Eats juice even when closed, Checking my balance for five minutes
      costs ten percent of my charge, 'battery killer, uninstalled', The handset gets hot and runs flat
      with this running, Went from full to 20 overnight and this app was the culprit, Android keeps warning
      me about its energy consumption, 'Why does a bank need more power than a 3D game?', sucks the batery
      dry, Standby time halved after the last release, Removed it and my phone lasts all day again, You
      can watch the percentage fall while it is open, I carry a power bank just for this thing, L'appli
      vide ma batterie en quelques heures, Consume muchísima batería en segundo plano, Die App saugt den
      Akku leer, mi scarica il telefono in mezza giornata, Deze app vreet stroom, Τρώει όλη την μπαταρία
      του κινητού]
  crash_on_launch: [Crashes on startup, The app closes as soon as I open it, I see the logo and then I'm
      back on my home screen, wont even open, 'Force closes at launch, even after reinstalling', It quits
      before the login page loads, 'Tap the icon, quick flash, gone', Since version 5.2 the application
      does not start, keeps crashing right away, Dies on the splash screen, All I get when launching is
      a message that it has stopped, Shuts itself down within a second, Cleared the cache and rebooted
      but it still bombs out on opening, instant crash on my iphone, Can't check my account because the
      thing exits immediately, It fails to boot on Android 14, opens n shuts straight away, Falls over
      every time I fire it up, L'application plante dès l'ouverture, Se cierra sola nada más abrirla,
    Stürzt direkt beim Start ab, va in crash appena la avvio, De app sluit meteen na het opstarten, Η
      εφαρμογή κλείνει μόλις την ανοίξω]
  cheque_scan_fails: [Cheque scanning doesn't work, Mobile deposit rejects every photo, The camera never
      captures my check, cant deposit checks, It says image too blurry although the cheque is perfectly
      sharp, Tried twenty pictures of my paycheck and had to drive to the branch, The check reader does
      not detect the edges, Paying in a cheque by photo always ends in an error, scans the front fine
      then fails on the back of the check, Remote deposit capture is unusable, It can't read the numbers
      along the bottom of the cheque, 'Dark background, good light, still refuses my check', check pic
      upload fails everytime, Endless retake prompts when depositing, My grandmother's birthday cheque
      simply will not scan, The deposit viewfinder won't focus, Cheque imaging has been faulty since March,
    'keeps saying all four corners of the check must be visible, they are', Impossible de scanner un chèque,
    La app rechaza siempre la foto del cheque, Der Scheck wird beim Abfotografieren nicht erkannt, la
      scansione dell'assegno fallisce sempre, Een cheque scannen lukt gewoon niet, Η σάρωση της επιταγής
      αποτυγχάνει κάθε φορά]
