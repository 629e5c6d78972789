# Model-written phrases of the guests who do not write English, in the form of phrases.yaml.
de:
  reviews:
    staff: [[Das Personal war sehr freundlich, Ein herzliches und hilfsbereites Team],
            [Das Personal war unfreundlich, An der Rezeption wurden wir unhöflich behandelt]]
    comfort: [[Das Bett war sehr bequem], [Die Matratze war durchgelegen und unbequem]]
    value: [[Ein sehr gutes Preis-Leistungs-Verhältnis], [Viel zu teuer für das Gebotene]]
    cleanliness: [[Alles war blitzsauber], [Der Teppich war schmutzig]]
    location: [[Die Lage ist hervorragend], [Die Lage ist schlecht und weit weg von allem]]
    breakfast: [[Das Frühstück war köstlich], [Das Frühstück war fade und lieblos]]
    noise: [[Nachts war es herrlich ruhig], [Nachts war es furchtbar laut]]
    amenities: [[Der Pool ist wunderschön], [Das WLAN war unbrauchbar]]
    check_in: [[Der Check-in ging schnell und problemlos], [Beim Check-in mussten wir ewig warten]]
  verdicts: [[Ein schrecklicher Aufenthalt. Nie wieder], [Ein enttäuschender Aufenthalt],
             [Wir blieben zwei Nächte], [Insgesamt ein guter Aufenthalt],
             [Ein wunderbarer Aufenthalt. Wir kommen gerne wieder]]
  faults:
    elevator: [Der Aufzug war kaputt, Der Aufzug funktionierte nicht]
    hot_water: [In der Dusche gab es kein warmes Wasser, Das Wasser in der Dusche blieb kalt]
fr:
  reviews:
    staff: [[Le personnel était adorable, Une équipe souriante et très serviable],
            [Le personnel était désagréable, Le réceptionniste a été impoli avec nous]]
    comfort: [[Le lit était très confortable], [Le matelas était défoncé et inconfortable]]
    value: [[Un excellent rapport qualité-prix], [Beaucoup trop cher pour la prestation]]
    cleanliness: [[Tout était d'une propreté impeccable], [La moquette était sale]]
    location: [[L'emplacement est idéal], [L'hôtel est mal situé et loin de tout]]
    breakfast: [[Le petit-déjeuner était délicieux], [Le petit-déjeuner était fade et décevant]]
    noise: [[Les nuits étaient très calmes], [Il y avait un bruit terrible la nuit]]
    amenities: [[La piscine est magnifique], [Le wifi était inutilisable]]
    check_in: [[L'enregistrement a été rapide et facile], [Une attente interminable à l'enregistrement]]
  verdicts: [[Un séjour horrible. Plus jamais], [Un séjour décevant], [Nous sommes restés deux nuits],
             [Un bon séjour dans l'ensemble], [Un séjour merveilleux. Nous reviendrons avec plaisir]]
  faults:
    elevator: [L'ascenseur était en panne, L'ascenseur ne fonctionnait pas]
    hot_water: [Il n'y avait pas d'eau chaude dans la douche, L'eau de la douche restait froide]
es:
  reviews:
    staff: [[El personal fue muy amable, Un equipo atento y encantador],
            [El personal fue muy antipático, El recepcionista nos trató fatal]]
    comfort: [[La cama era muy cómoda], [El colchón era viejo e incómodo]]
    value: [[Muy buena relación calidad-precio], [Demasiado caro para lo que ofrece]]
    cleanliness: [[Todo estaba muy limpio], [La moqueta estaba sucia]]
    location: [[La ubicación es perfecta], [La ubicación es mala y queda lejos de todo]]
    breakfast: [[El desayuno estaba buenísimo], [El desayuno era pobre y sin sabor]]
    noise: [[Muy tranquilo por la noche], [Había muchísimo ruido por la noche]]
    amenities: [[La piscina es preciosa], [El wifi era pésimo]]
    check_in: [[El registro de entrada fue rápido y sencillo], [Esperamos una eternidad para hacer el check-in]]
  verdicts: [[Una estancia horrible. Nunca más], [Una estancia decepcionante], [Nos quedamos dos noches],
             [En general una buena estancia], [Una estancia maravillosa. Volveremos seguro]]
  faults:
    elevator: [El ascensor estaba averiado, El ascensor no funcionaba]
    hot_water: [No había agua caliente en la ducha, El agua de la ducha salía fría]
ja:
  full_stop: 。
  reviews:
    staff: [[スタッフの方がとても親切でした, スタッフの対応が丁寧でした], [スタッフの態度が悪かったです, フロントの対応が失礼でした]]
    comfort: [[ベッドがとても快適でした], [マットレスが硬くて寝心地が悪かったです]]
    value: [[コストパフォーマンスが抜群でした], [料金が高すぎます]]
    cleanliness: [[隅々まで清潔でした], [カーペットが汚れていました]]
    location: [[立地がとても便利でした], [立地が悪くどこへ行くにも遠いです]]
    breakfast: [[朝食がとてもおいしかったです], [朝食がまずかったです]]
    noise: [[夜はとても静かでした], [夜中の騒音がひどかったです]]
    amenities: [[プールが素晴らしかったです], [Wi-Fiが遅くて使えませんでした]]
    check_in: [[チェックインがスムーズでした], [チェックインで長時間待たされました]]
  verdicts: [[最悪の滞在でした], [残念な滞在でした], [二泊しました], [全体的に良い滞在でした], [最高の滞在でした]]
  faults:
    elevator: [エレベーターが故障していました, エレベーターが動きませんでした]
    hot_water: [シャワーのお湯が出ませんでした]
