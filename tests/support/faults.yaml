# Model-written complaints about single faults of hotels, to plant in reviews. A plain one is clear
# when read alone, and an oblique one may only hint. Every second plain fault was kept out of the
# choice of the grouping's constants.
plain:
  broken_coffee_machine: [The coffee machine at breakfast was out of order for our whole stay., No cappuccino
      in the mornings because the dispenser in the dining room had packed up., I pressed the espresso
      button at the buffet and got nothing but an error message., Staff handed out sachets of instant
      since the proper coffee maker had died., 'Why has nobody repaired the thing that makes the lattes
      at breakfast?', 'We had to get our morning caffeine across the road, as the hotel''s machine was
      waiting for a part.', The bean-to-cup unit jammed every time someone tried to use it., All the breakfast
      coffee station could manage was a gurgle and an empty cup., 'Three mornings running, the espresso
      maker had a ''not working'' sign taped to it.', 'Forget your americano, because the self-service
      brewer is kaput.', La machine à café du petit-déjeuner était en panne tous les matins., La cafetera
      del bufé no funcionó ni un solo día.]
  shuttle_no_show: [The airport shuttle we had booked never turned up., We stood outside arrivals for
      ninety minutes waiting for a hotel van that didn't come., 'Our prearranged transfer failed to appear,
      so we paid for a taxi.', I nearly missed my flight because the courtesy bus skipped its scheduled
      run., 'Despite two confirmation emails, nobody came to collect us from the terminal.', 'Don''t count
      on the free ride to the airport, as the driver simply doesn''t show.', 'The hotel''s minibus is
      meant to run every half hour, but we never saw it.', They forgot our pickup and left us stranded
      at the airport with two children., 'What is the point of a shuttle timetable if no vehicle ever
      arrives?', 'After landing we rang three times about the promised transport, then gave up and took
      an Uber.', La navette pour l'aéroport n'est jamais venue nous chercher., Reservamos el traslado
      del hotel y el conductor nunca apareció.]
  double_charging: [I was charged twice for the same stay., My bank statement shows two identical payments
      to the hotel for one booking., 'Although we had prepaid online, they took the full amount again
      at checkout.', We are still waiting for them to refund a duplicate transaction., The room rate came
      out of my account on Monday and then once more on Wednesday., 'Check your statement, because this
      place double-billed us.', One night in one room somehow turned into two debits on my Visa., Reception
      ran the payment a second time and both went through., A glitch in their billing system meant we
      paid for the weekend two times over., Imagine getting home to find the bill you had already settled
      has been collected again., Le montant du séjour a été débité deux fois de mon compte., Nos hicieron
      un cobro duplicado por la misma reserva.]
  towel_shortage: [There were no towels in the room when we arrived., I stepped out of the shower and
      had nothing to dry myself with., Housekeeping took away the used bath sheets and never brought replacements.,
    Three of us had to share a single towel for two days., Reception said they had run out of bath linen
      and told us to try tomorrow., My husband ended up drying off with a T-shirt because the bathroom
      rail was left empty., 'Bring your own towels, as the hotel doesn''t have enough to go round.', Not
      so much as a facecloth or a hand towel was supplied., It took four phone calls to get something
      to dry the kids with after their bath., 'The laundry delivery kept coming up short, which left our
      floor without fresh towels.', 'Il n''y avait aucune serviette dans la salle de bains, malgré nos
      demandes.', Se quedaron sin toallas y no teníamos con qué secarnos.]
  no_tv_signal: [The TV showed 'no signal' on every channel., We couldn't watch anything in the room because
      the screen was all static., Our television switched on but would not pick up a single station.,
    I missed the match since the hotel's satellite feed was down., 'No cartoons for the kids, as the telly
      just displayed a blank blue picture.', 'Apparently the aerial is faulty, so none of the rooms can
      get any programmes.', Every channel froze into a mess of pixels within seconds., 'What use is a
      huge flat-screen that receives nothing?', 'The cable service was out all week, so we couldn''t even
      put the news on.', 'A man came up to retune the set, but it still found zero channels.', La télévision
      de la chambre ne captait aucune chaîne., No pudimos ver la tele porque no llegaba la señal.]
  stuck_parking_barrier: [The car park barrier was stuck and would not go up., We were trapped in the
      garage for half an hour when the exit gate jammed., I had to leave my vehicle on the street because
      the entrance to the hotel lot wouldn't open., 'Each time we drove out, a porter had to come and
      raise the arm by hand.', A line of cars built up behind the broken boom gate every morning., 'The
      shutter to the underground parking kept stopping halfway, too low to drive under.', 'Allow extra
      time if you''re driving, since the automatic gate rarely lets you out.', 'We fed in our paid parking
      ticket again and again, but the bar stayed down.', Our rental car was held hostage by a faulty garage
      door., Somebody really needs to mend the barrier that keeps blocking drivers from getting in., La
      barrière du parking restait bloquée et nous ne pouvions pas sortir., El portón del garaje estaba
      averiado y no pudimos meter el coche.]
  uncollected_rubbish: [Bags of rubbish were piled beside the hotel entrance all week., The dumpsters
      out back were overflowing and clearly hadn't been emptied in ages., Our window looked onto a growing
      mountain of uncollected trash., You have to squeeze past heaps of garbage to reach the front door.,
    'Nobody seems to take the hotel''s waste away, so it sits rotting in the courtyard.', The stench from
      the overfull outdoor bins drove us off the terrace., Seagulls were tearing open the refuse sacks
      that had been left outside for days., 'When did the binmen last visit, given the stack of black
      bags along the wall?', Old kitchen scraps were spilling from the containers by the side door throughout
      our stay., Management should arrange a collection for all the garbage building up in the yard.,
    Les poubelles débordaient devant l'hôtel et personne ne les ramassait., La basura llevaba días acumulándose
      junto a la entrada.]
  power_cuts: [The power went out several times during our stay., We lost electricity every evening for
      an hour or more., Repeated blackouts left the whole hotel in darkness., The breaker for our floor
      kept tripping and shutting everything off., 'Without warning, the lights and sockets would all go
      dead at once.', 'Pack a torch, because the building''s electrics fail most nights.', My phone didn't
      charge overnight thanks to yet another outage., Staff were handing out candles after the mains cut
      off for the third time., A fuse blew again at dinner and we finished our meal in the pitch black.,
    It is hard to get any work done when the electrical supply drops every few hours., Nous avons subi
      plusieurs coupures de courant en deux jours., Se iba la luz en todo el hotel cada noche.]
  mice: [A mouse ran across our bedroom floor in the middle of the night., We found rodent droppings inside
      the wardrobe., Something small and furry with a long tail darted under the breakfast buffet., 'The
      hotel has mice, and we saw two in the corridor.', Our biscuits had been gnawed through the packet
      by some whiskered little visitor., Squeaking and the scurrying of tiny paws behind the skirting
      board kept us awake., My daughter screamed when a mouse popped out of her suitcase., 'Instead of
      moving us, reception sent someone up with a snap trap and some cheese.', I didn't expect to share
      my room with a family of rodents., 'They need pest control urgently, as there are mice running around
      the lounge.', Nous avons vu une souris filer sous le lit., Había ratones correteando por el pasillo
      de nuestra planta.]
  faulty_room_safe: [The safe in our room would not lock., Our passports got stuck in the strongbox when
      its keypad died., I carried my valuables around all day because the lockbox in the wardrobe was
      broken., 'Whatever code we chose, the in-room safe just beeped and flashed an error.', Maintenance
      had to force open the security box to get my wallet back., 'There was nowhere to secure a laptop,
      since the little vault''s door kept springing open.', 'Don''t put your cash in the room''s deposit
      box, as it jams shut.', A flat battery made the electronic safe useless for our entire visit., The
      metal cabinet for valuables rejected the PIN we had only just set., We checked out late because
      the safe refused to give back my wife's jewellery., Le coffre-fort de la chambre était impossible
      à verrouiller., La caja fuerte se bloqueó con nuestros documentos dentro.]
  warm_minibar: [The minibar didn't keep anything cold., Our milk went sour overnight because the fridge
      wasn't working., Drinks came out of the room's refrigerator as warm as they went in., I had to store
      my insulin at reception since the cooler in our room had failed., 'Even on its lowest temperature
      setting, the mini-fridge was no better than a cupboard.', The little chiller under the desk hummed
      away without chilling a thing., 'Who wants to pay eight euros for a tepid beer from a broken minibar?',
    We threw out our cheese and yoghurts after finding the icebox at room temperature., 'After a whole
      day in the fridge, our wine was still lukewarm.', The refrigerator was dead on arrival and nobody
      came to swap it., Le petit frigo de la chambre ne refroidissait pas du tout., La nevera de la habitación
      no enfriaba y se nos estropeó la comida.]
  broken_gym_equipment: [Both treadmills in the gym were out of order., I gave up on my workout because
      none of the cardio machines would start., The exercise bike had a pedal missing and the rower's
      strap had snapped., Half the equipment in the fitness centre was taped off awaiting repair., The
      running machine kept cutting out mid-stride., 'Don''t bother packing your trainers, as everything
      in the workout room is broken.', A severed cable made the only weights station unusable., The cross-trainer
      wore the same 'do not use' sign all week., 'I picked this hotel so I could train, only to find the
      elliptical and the leg press both bust.', 'When are they going to fix the clapped-out kit in the
      gym?', Les appareils de la salle de sport étaient presque tous hors service., Las cintas de correr
      del gimnasio estaban estropeadas.]
oblique:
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
