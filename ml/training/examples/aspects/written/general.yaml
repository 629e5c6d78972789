# Model-written and model-labelled. `training/aspects/domains.py` describes the format.
general:
  concepts:
    satisfaction:
      about: How pleased the customer is overall | The verdict on the business as a whole, recommendation, coming back | Overall satisfaction
      words: experience | recommend | company | disappointed | never again
    quality:
      about: How good the product or the work is | Workmanship, goods, results | Quality
      words: quality | workmanship | result | sloppy | well done
    staff:
      about: Whether the people are friendly, helpful and competent | Employees, manners, customer service | The staff
      words: staff | service | rude | polite | helpful | professional
    price:
      about: Whether it is worth what it costs | Prices, fees, value for money | Cost
      words: price | expensive | cheap | value | fee | overpriced
    speed:
      about: How fast things are done or delivered | Waiting times, queues, delays, punctuality | Speed
      words: wait | delay | fast | slow | late | on time
    ease:
      about: How easy it is to book, order or use | Procedures, forms, website, convenience | Ease of use
      words: easy | simple | complicated | hassle | confusing | convenient
    reliability:
      about: Whether things work and promises are kept | Mistakes, cancellations, no-shows, outages, lost orders | Dependability
      words: reliable | cancelled | mistake | lost | broken | no-show
    communication:
      about: Whether they explain things and answer calls and messages | Information, updates, explanations, replies | Being kept informed
      words: informed | explained | reply | information | misleading | updates
    comfort:
      about: How clean and pleasant the premises are | Cleanliness, facilities, seating, atmosphere | The surroundings
      words: clean | dirty | comfortable | crowded | atmosphere | facilities
    billing:
      about: Whether charges are right and money is paid back | Bills, invoices, refunds, compensation | Billing
      words: refund | charged | bill | invoice | compensation | subscription
  reviews: |
    5 Παρήγγειλα Τρίτη βράδυ και Τετάρτη πρωί το είχα στα χέρια μου. {speed +3} Μπράβο σας! {satisfaction +3}
    1 Τρεις εβδομάδες το δέμα κάνει βόλτες στην Αττική. {speed -3} Στα τηλέφωνα δεν απαντάει κανείς. {communication -2} Μακριά. {satisfaction -3}
    4 Ευγενέστατο προσωπικό και πεντακάθαρος χώρος, {staff +3, comfort +3} λίγο τσιμπημένες οι τιμές. {price -1}
    2 πηγα το κινητο για αλλαγη οθονης {} η καινουρια ξεκολλαει ηδη στη γωνια {quality -2} το παιδι παντως ηταν ευγενικο {staff +1}
    3 Έτσι κι έτσι. {satisfaction 0}
    1 ΜΕ ΧΡΕΩΣΑΝ ΔΥΟ ΦΟΡΕΣ ΚΑΙ ΑΚΟΜΑ ΝΑ ΔΩ ΤΑ ΛΕΦΤΑ ΜΟΥ {billing -3} ΝΤΡΟΠΗ {satisfaction -3}
    5 Η γιατρός μου εξήγησε τα πάντα με απλά λόγια και απίστευτη υπομονή. {communication +3, staff +3} Δεν πόνεσα καθόλου και το σφράγισμα ούτε που φαίνεται. {quality +3}
    3 Καλά προϊόντα αργή παράδοση {quality +2, speed -2}
    4 poli kales times kai grigori apostoli {price +2, speed +2} to site ligo mperdemeno {ease -1}
    2 Είχα ραντεβού στις 6 και μπήκα 7 και μισή. {speed -2} Στην αίθουσα αναμονής ήμασταν ο ένας πάνω στον άλλον. {comfort -2} Ο γιατρός ξέρει τη δουλειά του, δε λέω. {staff +1}
    5 Χρόνια πελάτης, {} δεν με έχουν κρεμάσει ποτέ. {reliability +3}
    1 Πήρα άδεια από τη δουλειά για να περιμένω τον τεχνικό {} και δεν εμφανίστηκε ποτέ. {reliability -3} Ούτε ένα μήνυμα. {communication -2}
    4 ολα καλα {satisfaction +2}
    3 Η δουλειά έγινε σωστά {quality +2} αλλά 90 ευρώ για ένα τέταρτο είναι πολλά. {price -2}
    2 Για μια απλή αλλαγή ονόματος μου ζήτησαν έξι δικαιολογητικά και γνήσιο υπογραφής. {ease -2} Απορώ πώς έχουν ακόμα πελάτες... {satisfaction -1}
    5 Μου ήρθε λάθος νούμερο, {reliability -1} τους έστειλα μήνυμα και απάντησαν σε πέντε λεπτά. {communication +3} Τα χρήματα μπήκαν αυθημερόν στην κάρτα. {billing +3} Έτσι κερδίζεται ο πελάτης. {satisfaction +3}
    1 Αγενέστατη η κυρία στο ταμείο, λες και της χρωστούσαμε. {staff -3}
    4 Μεγάλη ποικιλία {other +2} και λογικές τιμές. {price +2} Παρκάρισμα δύσκολα θα βρείτε. {other -1}
    2 το ιντερνετ πεφτει καθε απογευμα {reliability -2} ο λογαριασμος ομως παντα στην ωρα του και φουσκωμενος {billing -2}
    3 Τυπική εξυπηρέτηση, {staff 0} ο χώρος θέλει ένα φρεσκάρισμα. {comfort -1}
    5 Άψογοι! {satisfaction +3}
    1 Συγχαρητήρια, μόλις 40 μέρες για Αθήνα Χαλκίδα. Με τα πόδια θα ερχόταν νωρίτερα. {speed -3}
    4 Έκλεισα ραντεβού από το κινητό σε ένα λεπτό. {ease +2} Η αιμοληψία έγινε στον πρώτο όροφο. {} Τα αποτελέσματα βγήκαν το ίδιο απόγευμα. {speed +2}
    2 Στη σελίδα έγραφε άμεσα διαθέσιμο ενώ δεν το είχαν καν. {communication -2} Τελικά μου ακύρωσαν την παραγγελία. {reliability -2}
    5 Μετακομίσαμε από τέταρτο χωρίς ασανσέρ. {} Τα παιδιά ήρθαν στην ώρα τους και με το χαμόγελο, {speed +2, staff +2} τύλιξαν τα πάντα τόσο προσεκτικά που δεν έγινε γρατζουνιά. {quality +3} Πληρώσαμε ακριβώς όσα είχαμε συμφωνήσει. {billing +2} Τους συστήνω ανεπιφύλακτα. {satisfaction +3}
    3 φθηνο μεν, {price +2} οτι πληρωνεις παιρνεις δε, τα υφασματα ειναι ψιλοχαλια {quality -2}
    1 apateones {satisfaction -3} ekana diakopi ton martio kai akoma mou travane lefta {billing -3}
    4 Κανένα παράπονο από την ποιότητα. {quality +2} Θα ήθελα μόνο ένα sms όταν φεύγει η παραγγελία. {communication -1}
    2 Βρώμικες τουαλέτες και χαλασμένος κλιματισμός Ιούλιο μήνα. {comfort -3} Κρίμα γιατί οι γυμναστές είναι καλοί. {staff +2}
    3 Πλήρωσα με αντικαταβολή {billing 0} και παρέλαβα από το κατάστημα. {} Τίποτα το ιδιαίτερο. {satisfaction 0}
    5 Ο λογιστής μας εδώ και οκτώ χρόνια. {} Δεν έχει χάσει προθεσμία {reliability +3} και σηκώνει το τηλέφωνο ακόμα και Σάββατο. {communication +3}
    1 Μου κατέστρεψαν το παλτό στο καθάρισμα {quality -3} και για αποζημίωση ούτε λόγος. {billing -3} Ο ιδιοκτήτης με ειρωνεύτηκε κι από πάνω. {staff -3}
    4 γρηγοροι και οικονομικοι {speed +2, price +2}
    2 Η εφαρμογή είναι λαβύρινθος, {ease -2} και όταν βρεις επιτέλους την πληρωμή κρασάρει. {reliability -2}
    3 Οι κοπέλες προσπαθούν {staff +1} αλλά με ένα ταμείο ανοιχτό η ουρά φτάνει στην πόρτα. {speed -2}
    5 ΕΞΑΙΡΕΤΙΚΗ ΔΟΥΛΕΙΑ ΣΕ ΠΟΛΥ ΚΑΛΗ ΤΙΜΗ {quality +3, price +2} ΕΥΧΑΡΙΣΤΟΥΜΕ {satisfaction +2}
    1 Έγραψαν «απών παραλήπτης» ενώ ήμουν όλη μέρα σπίτι. Δεύτερη φορά! {reliability -3} Αν μπορούσα θα έβαζα μηδέν. {satisfaction -3}
    4 Ζεστός, προσεγμένος χώρος με ωραία μουσική. {comfort +2} Το κούρεμα όπως το ζήτησα. {quality +2} Περίμενα κανένα δεκάλεπτο παραπάνω. {speed -1}
    2 αλλα μου λεει ο ενας αλλα ο αλλος, ακρη δεν βγαζεις {communication -2}
    3 Το ρεύμα δεν είναι ακριβό σε σχέση με άλλους. {price +1} Ο εκκαθαριστικός όμως έχει κάτι χρεώσεις που δεν στέκουν. {billing -2}
    5 Πήγαμε τον σκύλο μας μεσάνυχτα με δηλητηρίαση. {} Μας πήραν αμέσως μέσα. {speed +3} Ο κτηνίατρος πάνω απ' όλα άνθρωπος. {staff +3} Την επομένη τηλεφώνησε ο ίδιος να μας πει πώς πάει. {communication +3}
    1 Ποτέ ξανά. {satisfaction -3}
    4 Δεν το λες φθηνό {price -1} αλλά τα κρέατα είναι άλλο επίπεδο. {quality +3}
    2 Ζήτησα λευκά ντουλάπια και έφεραν γκρι. {reliability -2} Τα σωστά ήρθαν δύο μήνες μετά {speed -2} και οι πόρτες είναι στραβά βαλμένες. {quality -2}
    3 kalo magazi {satisfaction +1} alla oi ypalliloi variountai pou zoun {staff -2}
    5 Όλη η διαδικασία online, χωρίς χαρτούρα και τρεχάματα. {ease +3} Η ασφαλιστική πλήρωσε τη ζημιά μέχρι τελευταίο ευρώ. {billing +3}
    1 Κλέφτες, 200€ για να ανοίξουν μια πόρτα {price -3} και φυσικά χωρίς απόδειξη. {billing -2}
    4 Αξιόπιστο κατάστημα με καλή επικοινωνία. {reliability +2, communication +2}
    2 Περίμενα περισσότερα με τόσες καλές κριτικές. {satisfaction -2} Η ανθοδέσμη μαράθηκε την επόμενη μέρα. {quality -2}
    3 Θετικά: τιμές, ταχύτητα {price +2, speed +2} Αρνητικά: η συμπεριφορά του οδηγού {staff -2}
    5 Δεν περίμενα να βρω τόσο εξυπηρετικούς ανθρώπους σε δημόσια υπηρεσία! {staff +3}
    1 πεντε μερες χωρις νερο με μωρο στο σπιτι {reliability -3} και καμια ανακοινωση απο πουθενα {communication -3}
    4 Το μάθημα είναι οργανωμένο και οι σημειώσεις πλήρεις. {quality +2} Οι καρέκλες θα μπορούσαν να είναι πιο άνετες. {comfort -1}
    2 Πενήντα λεπτά στην αναμονή να ακούω μουσικούλα {speed -2} για να μου το κλείσουν στα μούτρα. {staff -3}
    3 Μέτρια ποιότητα, μέτριες τιμές. {quality -1, price 0}
    5 το καλυτερο φαρμακειο της γειτονιας {satisfaction +3} παντα προθυμοι και σου εξηγουν πως να παρεις το καθε τι {staff +2, communication +2}
    1 Χάσανε το δέμα μου με πρωτότυπα έγγραφα. {reliability -3} Έστειλα τέσσερα email, καμία απάντηση. {communication -3} Μου προσφέρουν τώρα 6 ευρώ αποζημίωση, κοροϊδία. {billing -3}
    4 Εύχρηστο site, {ease +2} ωραία συσκευασία με δωράκι. {other +2} Θα επιστρέψω σίγουρα. {satisfaction +2}
    2 Τα μεταφορικά κόστισαν περισσότερο από το προϊόν {price -2} και το έμαθα στο τελευταίο βήμα. {communication -1}
    3 Άργησαν μια βδομάδα, {speed -2} τουλάχιστον με ειδοποίησαν εγκαίρως. {communication +1}
    5 Ο μάστορας βρήκε τη διαρροή που δεν έβρισκαν τρεις πριν απ' αυτόν. {staff +3, quality +3} Πήρε και ελάχιστα. {price +3}
    1 ΑΘΛΙΑ ΕΞΥΠΗΡΕΤΗΣΗ ΚΑΙ ΒΡΩΜΑ ΠΑΝΤΟΥ {staff -3, comfort -3}
    4 Έγινε ένα λαθάκι στο τιμολόγιο {billing -1} που το διόρθωσαν επιτόπου. {billing +2} Γενικά ευχαριστημένη. {satisfaction +2}
    2 Ο μεσίτης μας έδειξε ένα υπόγειο που στην αγγελία το έλεγε φωτεινό ισόγειο. {communication -3} Χάσιμο χρόνου. {satisfaction -2}
    3 Ανοίγει στις 9, είναι δίπλα στο μετρό. {} Εντάξει για τα βασικά. {satisfaction +1}
    5 teleia douleia, to amaksi vgike san kainourgio {quality +3} tha ksanapao {satisfaction +2}
    1 Η μητέρα μου 84 χρονών έμεινε έξι ώρες σε ένα φορείο {speed -3} σε διάδρομο που έμπαζε και μύριζε. {comfort -3} Κανείς δεν μας έλεγε τι συμβαίνει. {communication -3} Μια νοσηλεύτρια μόνο μας φέρθηκε ανθρώπινα. {staff +1} Στο τέλος μπέρδεψαν και τις εξετάσεις της με άλλης. {reliability -3} Στο λογιστήριο βρήκαμε χρεωμένη μαγνητική που δεν έγινε ποτέ. {billing -3} Φύγαμε ξημερώματα. {} Αίσχος. {satisfaction -3}
    4 Βολεύουν πολύ οι θυρίδες, βάζεις τον κωδικό και τελείωσες. {ease +2} Μια φορά μόνο δεν άνοιγε. {reliability -1}
    2 ακριβοι και αργοι {price -2, speed -2}
    3 Οι φωτογραφίες του γάμου βγήκαν υπέροχες, {quality +3} τις πήραμε όμως στην πρώτη επέτειο. {speed -3}
    5 Ό,τι υποσχέθηκαν το τήρησαν κατά γράμμα. {reliability +3} Σπάνιο πράγμα. {satisfaction +2}
    1 Για να γραφτείς ένα κλικ, για να διαγραφείς θέλει αίτηση αυτοπροσώπως και σε χρεώνουν άλλους δύο μήνες. {billing -3, ease -2}
    4 Συμπαθητικό μαγαζάκι {satisfaction +1} με καταρτισμένους πωλητές που δεν σε πρήζουν. {staff +2}
    2 Τρίτη φορά που λείπουν πράγματα από τις σακούλες. {reliability -2} Οι ντομάτες για πέταμα. {quality -2} Ο διανομέας ευγενικός ο άνθρωπος. {staff +1}
    3 Καλό θα ήταν να κλείνεις ραντεβού και ηλεκτρονικά. {ease -1} Κατά τα άλλα οκ. {satisfaction +1}
    5 Ολοκαίνουργιες εγκαταστάσεις, λάμπουν όλα {comfort +3} και μηδενική αναμονή. {speed +3}
    1 το πλυντηριο ξαναχαλασε δυο μερες μετα την δηθεν επισκευη {quality -3} και τωρα δεν το σηκωνει {communication -2}
    4 Τίμιο για τα λεφτά του. {price +2}
    2 Μας άλλαξαν το ξενοδοχείο παραμονή της εκδρομής. {reliability -2} Ο ξεναγός αδιάβαστος, {staff -2} το πούλμαν στενό. {comfort -2} Ευτυχώς η Πράγα είναι πανέμορφη. {other +2}
    3 Η επιστροφή χρημάτων έγινε, έστω και με λίγο κυνήγι. {billing -1} Τα παπούτσια απλά δεν μου έκαναν. {}
    5 Σε κάθε στάδιο της υπόθεσης ήξερα πού βρισκόμαστε. {communication +3} Εξαιρετική δικηγόρος με λογική αμοιβή. {staff +3, price +2}
    1 Χειρότερη εταιρεία δεν υπάρχει {satisfaction -3}
    4 ηρθε μια μερα νωριτερα {speed +2} και η ποιοτητα δεν ειναι καθολου κακη {quality +2}
    2 Σε παίρνουν κάθε μεσημέρι για προσφορές, έλεος. {other -2} Όταν τους χρειαστείς εσύ, άφαντοι. {communication -2}
    3 Καθαρό ιατρείο, ψυχρή γραμματέας. {comfort +2, staff -1} Η επίσκεψη κοστίζει 50 ευρώ. {price 0}
    5 Η τούρτα ήταν όνειρο, όλοι ρωτούσαν από πού την πήραμε! {quality +3} Χίλια ευχαριστώ. {satisfaction +3}
    1 Ο κούριερ πέταξε το κουτί πάνω από τα κάγκελα και με έβρισε όταν του μίλησα. {staff -3} Μέσα όλα θρύψαλα. {reliability -3}
    4 Η φορητότητα ήταν πανεύκολη {ease +3} και έξι μήνες τώρα ούτε μία διακοπή. {reliability +2} Το πάγιο θα το ήθελα λίγο χαμηλότερο. {price -1}
    2 2 wres oura gia mia ypografi {speed -2} kai oute mia karekla na katseis {comfort -2}
    3 Ούτε κρύο ούτε ζέστη. {satisfaction 0} Το βάψιμο αξιοπρεπές, {quality +1} άφησαν κάτι πιτσιλιές στα σοβατεπί. {quality -1}
    5 Μισή τιμή από την αντιπροσωπεία και έτοιμο σε μία ώρα. {price +3, speed +3}
    1 Κράτησαν την εγγύηση των 600 ευρώ για γρατζουνιά που προϋπήρχε. {billing -3} Προσοχή, βγάλτε φωτογραφίες! {satisfaction -2}
    4 Πολύ κατατοπιστικές οι οδηγίες που μου έστειλαν πριν την εξέταση. {communication +2} Λίγο κρύο είχε μέσα. {comfort -1}
    2 Παλιά ήταν καλό, τώρα έχει πέσει πολύ. {satisfaction -2} Το ψωμί λάστιχο και κάθε μήνα ακριβαίνει. {quality -2, price -2}
    3 δουλευει συνηθως {reliability +1} απλα θελει δεκα κωδικους για να μπεις {ease -2}
    5 Πέρασα με την πρώτη! {} Ο δάσκαλος ήρεμος, δεν ύψωσε ποτέ τη φωνή {staff +3} και δεν μου ακύρωσε ούτε ένα μάθημα. {reliability +2}
    1 ΤΕΣΣΕΡΙΣ ΜΗΝΕΣ ΠΕΡΙΜΕΝΩ ΣΥΝΔΕΣΗ {speed -3} ΚΑΙ ΜΟΥ ΣΤΕΛΝΕΤΕ ΚΑΙ ΛΟΓΑΡΙΑΣΜΟ;;; {billing -3}
    4 Μια χαρά τα γυαλιά, {quality +2} μου έκαναν και έκπτωση χωρίς να ζητήσω. {price +2}
    2 Ο οδοντίατρος άρχισε να τροχίζει χωρίς να μου πει τι και γιατί. {communication -2} Βιαστικός και απότομος. {staff -2}
    3 Ωραία ρούχα αλλά τα δοκιμαστήρια σκέτο κλουβί. {quality +2, comfort -2} Δεν έχει και μεγάλα νούμερα. {other -1}
    5 Καμία κρυφή χρέωση, ο λογαριασμός ξεκάθαρος κάθε μήνα. {billing +2} Μακάρι να είχα αλλάξει νωρίτερα. {satisfaction +3}
    1 Πολύ συνεπείς, τρία ραντεβού κλείσαμε και στα τρία με έστησαν. {reliability -3}
    4 αμεση ανταποκριση στα μηνυματα {communication +2} καλη συνεννοηση, σωστοι επαγγελματιες {communication +2, staff +2}
    2 Η φόρμα σβήνει ό,τι έχεις γράψει αν πατήσεις πίσω. Την έκανα τέσσερις φορές. {ease -2} Πήγα αλλού τελικά. {satisfaction -2}
    3 Η παράδοση έγινε σε τρεις εργάσιμες. {speed 0} Το τραπέζι είναι εντάξει, {quality +1} αλλού το βρήκα μετά φθηνότερα. {price -1}
    5 Μετά από δέκα συνεδρίες περπατάω ξανά χωρίς πόνο. {quality +3} Ήσυχο περιβάλλον που σε χαλαρώνει. {comfort +2}
    1 Πεταμένα λεφτά. {price -3} Η μετάφραση ήταν γεμάτη ασυνταξίες και η πρεσβεία την απέρριψε. {quality -3}
    4 Δεν ταλαιπωρήθηκα καθόλου, τα ανέλαβαν όλα αυτοί. {ease +2} Πήρε λίγο παραπάνω απ' όσο νόμιζα. {speed -1}
    2 μπηκα και δεν μου εδωσε κανεις σημασια, τρεις υπαλληλοι με το κινητο στο χερι {staff -2} εφυγα {}
    3 Άλλοτε έρχονται κανονικά άλλοτε σε ξεχνάνε. {reliability -1} Όταν έρθουν, η σκάλα γίνεται λαμπίκο. {quality +2}
    5 Κορυφή σε όλα, ποιότητα, τιμή, εξυπηρέτηση. {satisfaction +3, quality +3, price +3, staff +3}
    1 Μου έκοψαν το ρεύμα για οφειλή που είχα ήδη εξοφλήσει {billing -3, reliability -3} χωρίς καμία προειδοποίηση. {communication -3} Θα κάνω καταγγελία. {satisfaction -3}
    4 Ωραίο βιβλιοπωλείο με πολυθρόνες να κάτσεις να ξεφυλλίσεις. {comfort +2} Μακάρι να άνοιγε και Κυριακές. {other -1}
    2 Μου έδωσαν κουπόνι αντί για τα χρήματά μου. {billing -2} Δεν θα τους προτιμήσω ξανά. {satisfaction -2}
    3 ok gia tin timi tou {price +1} min perimenete thavmata {satisfaction 0}
    5 Έμεινα από μπαταρία στην εθνική με δύο παιδιά. {} Σε είκοσι λεπτά ήταν εκεί. {speed +3} Να 'ναι καλά ο οδηγός, χρυσός άνθρωπος. {staff +3}
    1 Κατσαρίδα στο ράφι με τα ζυμαρικά {comfort -3} και ληγμένα γιαούρτια. {quality -3}
    4 Σοβαρό γραφείο, τηρεί τα συμφωνηθέντα. {reliability +2} Στα email θέλουν μια υπενθύμιση για να απαντήσουν. {communication -1}
    2 Όχι και το πιο γρήγορο σέρβις, είκοσι μέρες για μια μπαταρία. {speed -2} Το λάπτοπ γύρισε με μια βίδα λιγότερη. {quality -1}
    3 Η τράπεζα έχει απλό και βολικό e-banking {ease +2} αλλά προμήθεια και για την ανάσα σου. {price -2}
    5 τους αγαπω {satisfaction +3}
    1 Άλλο πρόγραμμα μου περιέγραψαν στο τηλέφωνο και άλλο έγραφε το συμβόλαιο. Καθαρή παραπλάνηση. {communication -3} Τώρα ζητάνε ρήτρα για να φύγω. {billing -2}
    4 Τα κουφώματα γερά και η τοποθέτηση προσεγμένη. {quality +2} Ήρθαν μια μέρα αργότερα λόγω βροχής, {speed -1} είχαν πάρει όμως τηλέφωνο. {communication +1} Θα τους πρότεινα. {satisfaction +2}
    2 Μουσική στη διαπασών, διάδρομοι γεμάτοι κούτες {comfort -2} και οι προσφορές του ραφιού δεν περνάνε στο ταμείο. {billing -2}
    3 Πρώτη φορά ψωνίζω από εδώ. {} Το tracking δεν ενημερώθηκε ποτέ {communication -1} αλλά το πακέτο έφτασε σώο. {reliability +1}
    5 Ακόμα και ο πατέρας μου στα 78 του κατάφερε να παραγγείλει μόνος. {ease +3} Πάντα σωστές οι παραγγελίες. {reliability +2}
    1 αναιδεις και ασχετοι {staff -3} μην πατε ουτε τζαμπα {satisfaction -3}
    4 Αξίζει τα χρήματά του, {price +2} το ημιμόνιμο κράτησε έναν μήνα. {quality +2}
    2 Με έστελναν από γκισέ σε γκισέ όλο το πρωί {ease -2} και μετά έπεσε το σύστημα. {reliability -2}
    3 Το προσωπικό δεν ήταν αγενές, απλά αδιάφορο. {staff -1} Τουλάχιστον ξεμπέρδεψα γρήγορα. {speed +1}
    5 Ακύρωσα λόγω ασθένειας {} και μου γύρισαν όλη την προκαταβολή χωρίς δεύτερη κουβέντα. {billing +3} Κύριοι. {staff +2}
    1 xalia {satisfaction -3} mou esteilan allo proion kai meta pali to idio lathos {reliability -3}
    4 Ο παιδικός σταθμός είναι φωτεινός με μεγάλη αυλή, {comfort +2} οι δασκάλες γλυκύτατες. {staff +3} Κάθε μέρα μαθαίνουμε τι έφαγε και τι έκανε. {communication +2} Τα δίδακτρα πονάνε. {price -1}
    2 Οι κάρτες τυπώθηκαν θολές {quality -2} και δεν ήταν και φθηνές. {price -1}
    3 ΚΑΛΟΙ ΑΛΛΑ ΑΡΓΟΥΝ {satisfaction +1, speed -2}
    5 Δεν έχω να προσάψω το παραμικρό. {satisfaction +3} Το πετρέλαιο ήρθε σε δύο ώρες {speed +2} και τα λίτρα σωστά όπως κάθε χρόνο. {reliability +2}
    1 Τριπλασίασαν το ασφάλιστρο {price -3} και το τράβηξαν από την κάρτα χωρίς έγκρισή μου. {billing -3}
    4 καθαρο, ανετο, χωρις ουρες {comfort +2, speed +2}
    2 Η ιδέα είναι ωραία. {other +1} Στην πράξη οι μισές κρατήσεις ακυρώνονται {reliability -2} και μιλάς μόνο με ένα ρομπότ που δεν απαντά σε τίποτα. {communication -2}
    3 Έβαλα δύο κλιματιστικά τον Ιούνιο. {} Η παραγγελία απλή, {ease +1} η τιμή η καλύτερη που βρήκα. {price +3} Μετά άρχισαν τα ωραία, δώδεκα μέρες για συνεργείο μέσα στον καύσωνα. {speed -2} Οι τεχνικοί πάντως καλά παιδιά. {staff +2} Το ένα έσταζε και ξανάρθαν να το φτιάξουν. {quality -1} Δεν ξέρω αν θα ξαναπήγαινα. {satisfaction -1}
    5 Μου έσωσε τις αγαπημένες μου μπότες, μερακλής τσαγκάρης. {quality +3, staff +2} Οκτώ ευρώ μόνο! {price +3}
    1 Απογοήτευση από την αρχή ως το τέλος. {satisfaction -3}
    4 euxaristo perivallon kai eugenika paidia {comfort +2, staff +2}
    2 Οι όροι είναι γραμμένοι για να μην τους καταλάβεις. {communication -2} Για επιστροφή πρέπει να τυπώσεις έντυπα και να τρέχεις ταχυδρομείο. {ease -2}
    3 Ο λογαριασμός έρχεται ανά δίμηνο. {billing 0} Προβλήματα σοβαρά δεν είχα. {reliability +1}
    5 Αστραπή! Πριν κλείσω το τηλέφωνο χτυπούσε το κουδούνι. {speed +3}
    1 πληρωσα 1500 ευρω για ιστοσελιδα {price 0} και παρελαβα μια προχειροδουλεια {quality -3} με πεντε μηνες καθυστερηση {speed -3}
    4 Αν και είχε πολύ κόσμο {comfort -1} η σειρά προχωρούσε γρήγορα. {speed +2} Έχει και ράμπα για καρότσι. {other +1}
    2 Ευγένεια υπάρχει, οργάνωση μηδέν, είχαν δώσει την ώρα μου και σε άλλον. {staff +1, reliability -2}
    3 Θα έβαζα πέντε αν οι τιμές ήταν πιο προσιτές. {price -2} Τα κοσμήματα είναι καλοδουλεμένα. {quality +2}
    5 Σε μια πολύ δύσκολη στιγμή για την οικογένειά μας {} στάθηκαν δίπλα μας με σεβασμό και διακριτικότητα. {staff +3} Όλα έγιναν όπως τα είπαμε. {reliability +2}
    2 δεν αξιζει {price -2, satisfaction -2}
    4 Ρύθμισα την οφειλή σε δόσεις με δυο κλικ, {ease +2, billing +2} χωρίς να πατήσω σε κατάστημα. {ease +2}
    1 Driver photographed my parcel outside a door that isn't mine. {reliability -3} Three chats later nobody can tell me where it is. {communication -2} Useless firm. {satisfaction -3}
    5 Boiler packed in on a Sunday, {} engineer here within the hour {speed +3} and talked me through exactly what had failed. {communication +2}
    3 decent glasses, steep prices {quality +1, price -2}
    4 Switching took five minutes on my phone {ease +2} and the bills have been spot on since. {billing +2} Wish they'd stop pushing the smart meter. {other -1}
    2 Waiting room smelled of damp and had four chairs for twenty people. {comfort -2} Nurse was a sweetheart. {staff +2} Seen 90 mins late. {speed -2}
    1 Love being charged for a month I cancelled in writing. Really makes my day. {billing -3}
    5 Can't fault them. {satisfaction +3}
    3 I collected from the high street branch. {} Bit of a faff with the codes {ease -1} but everything was in the bag. {reliability +1}
    2 tiles are wonky and the grout is already cracking {quality -3} he did turn up every day ill give him that {reliability +1}
    4 The manager in charge of our let is sharp and approachable, {staff +2} if a little slow to answer emails. {communication -1}
    1 AVOID {satisfaction -3} took the deposit and never showed up {reliability -3, billing -3}
    5 Sent the wrong shade at first, {reliability -1} refunded me before I'd even posted it back. {billing +3} Will definitely return. {satisfaction +2}
    3 Cheap, quick, grubby. {price +2, speed +2, comfort -2}
    2 Website is not so easy for foreigner, it refuse my postcode many time. {ease -2} On phone the man only laugh. {staff -3}
    4 Lovely calm studio {comfort +2} and the massage sorted my shoulder right out. {quality +3} It's 55 for the hour. {price 0}
    1 We used them for our first house purchase. {} Seven months with no chain. {speed -3} Never a single update unless we chased. {communication -3} They got my surname wrong on the contract twice. {reliability -2} The partner was condescending when I raised it. {staff -2} Then 400 of unexplained extras appeared on the invoice. {billing -3} The portal's quite handy I suppose. {ease +1} Go anywhere else. {satisfaction -3}
    5 six years of weekly veg boxes and not one missed {reliability +3} always fresher than the supermarket {quality +3}
    3 It's a post office. {} You queue a bit. {speed -1}
    2 The advert says unlimited, the small print says otherwise. {communication -2} Drops out whenever it rains too. {reliability -2}
    4 No hard sell, no jargon, {staff +2, communication +2} fair fee. {price +2}
    5 Ordinato lunedì, arrivato martedì. {speed +3} Prezzi imbattibili. {price +3} Consigliatissimo! {satisfaction +3}
    1 Pacco smarrito {reliability -3} e del rimborso neanche l'ombra dopo due mesi. {billing -3} Vergognatevi. {satisfaction -3}
    3 Lavoro discreto, titolare un po' scorbutico. {quality +1, staff -1}
    4 Studio pulito e accogliente, {comfort +2} la dottoressa spiega tutto per filo e per segno. {communication +3} Non proprio economico. {price -1}
    2 per una voltura ho dovuto mandare tre volte gli stessi moduli {ease -2} e al numero verde non risponde mai nessuno {communication -2}
    1 Bolletta da 900 euro per una casa disabitata, complimenti. {billing -3}
    5 Ho portato l'orologio di mio nonno. {} È tornato come nuovo, {quality +3} pronto nel giorno promesso. {reliability +2, speed +2}
    3 Nella media. {satisfaction 0} Parcheggio scomodo. {other -1}
    2 Un'ora e mezza di fila in piedi in un locale soffocante. {speed -2, comfort -2} L'impiegata almeno è stata gentile. {staff +1}
    4 sito intuitivo e merce di buona qualita {ease +2, quality +2} gradirei qualche aggiornamento sulla spedizione {communication -1}
    1 Il tecnico ha dato buca due volte {reliability -3} e l'operatore mi ha pure riattaccato in faccia. {staff -3}
    5 Ragazzi in gamba, disponibilissimi {staff +3}
    3 Si risparmia, {price +2} però le cuciture lasciano a desiderare. {quality -2}
    4 Mi avevano addebitato un mese in più, {billing -1} stornato subito senza storie. {billing +2} Tutto sommato soddisfatta. {satisfaction +2}
    2 Divano consegnato con sei settimane di ritardo {speed -2} e del colore sbagliato. {reliability -2} Peccato. {satisfaction -1}
    1 150 euro solo per l'uscita, un furto {price -3} e il rubinetto perde ancora {quality -2}
    5 Mai un disguido in dieci anni. {reliability +3} Si prenota con un messaggio, comodissimo. {ease +3}
    3 Ho pagato con bonifico. {billing 0} Tempi accettabili, {speed +1} informazioni un po' vaghe. {communication -1}
    4 Bel negozio, luminoso e ordinato. {comfort +2} Ci tornerò. {satisfaction +2}
    2 Spogliatoi sporchi e abbonamento quasi impossibile da disdire. {comfort -2, billing -2}
    4 tutto ok {satisfaction +2}
    2 L'agente prima della firma era tutto sorrisi, poi è sparito e non richiama. {communication -2, staff -2} Provvigione esagerata. {price -2}
    5 Doveva essere una pratica lunga e difficile {} e invece in tre giorni era tutto risolto. {speed +3} Grazie di cuore. {satisfaction +3}
    5 Błyskawiczna wysyłka, towar pierwsza klasa. {speed +3, quality +3} Polecam! {satisfaction +2}
    1 Kurier nawet nie zadzwonił domofonem, a w systemie "nie zastano". {reliability -3} Infolinii nikt nie odbiera. {communication -2} Dramat. {satisfaction -3}
    3 Tanio, ale obsługa jak za karę. {price +2, staff -2}
    4 W przychodni czysto i cicho, {comfort +2} rejestracja przez internet bez problemu. {ease +2} Lekarz spóźnił się kwadrans. {speed -1}
    2 oddalem laptopa w marcu {} po pieciu tygodniach odebralem {speed -2} grzeje sie tak samo jak przedtem {quality -2}
    1 Na fakturze usługi, których nigdy nie zamawiałam, a pieniędzy oddać nie chcą. {billing -3} Omijać szerokim łukiem. {satisfaction -3}
    5 Pani mecenas wszystko cierpliwie wytłumaczyła. {communication +3, staff +2} Warte każdej złotówki. {price +3}
    3 może być {satisfaction +1}
    4 Ekipa słowna i kulturalna, {reliability +2, staff +2} gładzie równiutkie. {quality +3} Mogłoby być trochę taniej. {price -1}
    2 Żeby złożyć reklamację, trzeba chyba skończyć informatykę. {ease -2} Na maila odpisali gotowcem nie na temat. {communication -2}
    1 Brud, smród i kolejka na pół sklepu. {comfort -3, speed -2}
    5 Buty okazały się za małe, {} zwrot pieniędzy miałam na koncie następnego dnia. {billing +3} Tak trzymać. {satisfaction +2}
    3 Internet raczej stabilny, {reliability +1} tylko po roku cena poszła mocno w górę. {price -2}
    4 duzy wybor {other +2} sprzedawcy znaja sie na rzeczy {staff +2}
    2 Wizytę odwołano mi trzeci raz z rzędu, {reliability -3} o czym dowiedziałem się dopiero pod drzwiami. {communication -2}
    1 Fryzjerka spaliła mi włosy {quality -3} i jeszcze miała pretensje. {staff -3}
    5 Zamówienie w trzech kliknięciach, SMS na każdym etapie. {ease +3, communication +2}
    3 Przegląd kosztował 200 zł. {price 0} Poszło w miarę sprawnie, {speed +1} w poczekalni zimno. {comfort -1}
    4 Nie mam zastrzeżeń, rachunki zawsze się zgadzają. {billing +2}
    2 Drogo jak na taką tandetę. {price -2, quality -2} Raczej nie wrócę. {satisfaction -2}
    5 Nigdy mnie nie zawiedli, nawet przed świętami. {reliability +3}
    3 Meble porządne, terminy kosmiczne. {quality +2, speed -2}
    5 Comanda a ajuns a doua zi, {speed +2} curierul foarte amabil. {staff +2} Recomand cu drag! {satisfaction +3}
    1 Mi-au luat banii de două ori de pe card și nu vor să-i dea înapoi. {billing -3} Bătaie de joc. {satisfaction -3}
    3 preturi ok, calitate asa si asa {price +1, quality -1}
    4 Clinica arată impecabil, {comfort +3} doamna doctor mi-a explicat fiecare pas. {communication +2} Cam piperat totuși. {price -1}
    2 Am stat doua ore la ghiseu {speed -2} ca sa aflu ca mai trebuie un dosar cu sina si trei copii xerox. {ease -2}
    1 Iar s-a luat curentul, a patra oară luna asta, {reliability -3} fără niciun anunț. {communication -2}
    5 Am dus mașina cu un zgomot la roată. {} Treabă făcută ca la carte, la un preț corect. {quality +3, price +2}
    3 Merge. {satisfaction +1} Programul e cam scurt sâmbăta. {other -1}
    2 vanzatoarele iti vorbesc de sus {staff -2} iar in cabine e praf de un deget {comfort -2}
    4 Aplicația e simplă, {ease +2} facturile sunt corecte. {billing +2} La chat răspund cam greu. {communication -1}
    1 Țeapă! {satisfaction -3} Meșterul a luat avansul și dus a fost. {reliability -3, billing -3}
    5 Oameni de cuvânt, totul exact cum am stabilit. {reliability +3}
    3 Coletul a întârziat trei zile, {speed -2} măcar m-au sunat să mă anunțe. {communication +1}
    4 Nu am ce sa le reprosez la calitate, {quality +2} as vrea doar transport mai ieftin. {price -1}
    2 Pe site scria în stoc, în realitate nu. {communication -2} Comanda anulată după o săptămână. {reliability -2}
    1 Plomba a căzut după două zile. {quality -3} 500 de lei aruncați pe geam. {price -3}
    5 super rapizi si de treaba {speed +3, staff +2}
    3 Am făcut asigurarea la sediu. {} Personal politicos, formulare multe. {staff +1, ease -1}
    4 Mi-au returnat suma integral, fără discuții. {billing +2} Voi mai comanda. {satisfaction +2}
    2 Scump și aglomerat, nu ai loc să arunci un ac. {price -2, comfort -2}
    5 Agenția ne-a ținut la curent cu orice schimbare {communication +3} și n-a trebuit să mișcăm un deget. {ease +3}
    2 Sincer, mă așteptam la mai mult. {satisfaction -2}
    5 Rychlé dodání, skvělé ceny. {speed +2, price +3} Doporučuji. {satisfaction +2}
    1 Balík ztratili {reliability -3} a náhradu škody zamítli. {billing -3} Už nikdy. {satisfaction -3}
    3 Oprava dobrá, čekání dlouhé. {quality +2, speed -2}
    4 Plus: přehledný e-shop, ochotný personál {ease +2, staff +2} Mínus: dražší doprava {price -1}
    2 sestricka protivna jak cinze {staff -2} v cekarne se neda dychat {comfort -2}
    1 Přeplatek za plyn mi dluží od jara {billing -3} a na e-maily nikdo nereaguje. {communication -3}
    5 Nechali jsme si dělat kuchyň na míru. {} Precizní práce do posledního šroubku, {quality +3} dohodu dodrželi do puntíku. {reliability +3}
    3 Nic extra, ale ujde to. {satisfaction +1}
    4 Technik vše srozumitelně vysvětlil. {communication +2} Přijel o půl hodiny později, to se stává. {speed -1}
    2 Změna tarifu jde jen osobně na pobočce a se třemi papíry. {ease -2} Konkurence je navíc o polovinu levnější. {price -2}
    1 Opravdu expres, dvanáct dní přes jednu ulici. {speed -3}
    5 Krásné čisté prostředí a moc milé holky na recepci. {comfort +3, staff +3}
    3 Platil jsem kartou při převzetí. {billing 0} Jedna položka chyběla, {reliability -1} druhý den ji dovezli. {speed +1}
    4 zatim bez vypadku {reliability +2} vyuctovani sedi {billing +2}
    2 Z čistírny se sako vrátilo se stejným flekem. {quality -2} Za čtyři stovky dost slabota. {price -2}
    1 Makléř nám zatajil plíseň v bytě {communication -3} a pak byl ještě arogantní. {staff -3}
    5 Naprostá spokojenost {satisfaction +3}
    3 Výběr velký, {other +2} uličky úzké a prodavače aby člověk hledal. {comfort -1, staff -1}
    4 Objednat se dá na dvě kliknutí {ease +2} a ceny nejsou vůbec špatné. {price +2}
    2 Dvakrát mi zrušili termín na poslední chvíli. {reliability -2} Omluvili se slušně, {staff +1} ale půjdu jinam. {satisfaction -2}
    5 Peníze za vrácené zboží přišly hned, {billing +3} o všem mi dali vědět. {communication +2}
    3 Kvalita slušná, {quality +1} jen by mohli občas zvednout telefon. {communication -1}
    4 Za deset minut hotovo. {speed +2} Rád se vrátím. {satisfaction +2}
    5 Πήραμε πλυντήριο τον Μάρτιο. {} Στην τρίτη πλύση σταμάτησε να στύβει. {reliability -2} Τους πήρα έτοιμη για καβγά {} και η κοπέλα με ηρέμησε αμέσως. {staff +2} Το επόμενο πρωί είχαμε καινούριο στο σπίτι. {speed +3} Στα δύσκολα φαίνεται το σωστό μαγαζί. {satisfaction +3}
    1 Η παραγγελία έγινε στις 4 του μήνα με ένδειξη άμεσα διαθέσιμο. {} Στις 19 έμαθα ότι δεν το είχαν ποτέ στην αποθήκη. {reliability -2, communication -2} Ζήτησα ακύρωση. {} Σήμερα κλείνουν δύο μήνες και το ποσό δεν έχει επιστραφεί. {billing -3} Τα συμπεράσματα δικά σας. {satisfaction -2}
    5 Φτάσαμε μεσάνυχτα με το καράβι {} και η κράτησή μας δεν υπήρχε πουθενά. {reliability -2} Ο ιδιοκτήτης σηκώθηκε από τον ύπνο και μας έδωσε τη σουίτα {staff +3} με τα λεφτά του δίκλινου. {price +2} Όλα έλαμπαν. {comfort +3} Κλείσαμε ήδη για του χρόνου. {satisfaction +3}
    2 Καθίσαμε Κυριακή μεσημέρι, έξι άτομα. {} Η σαλάτα ήρθε στα πενήντα λεπτά. {speed -2} Τα παϊδάκια είχαν ψηθεί προφανώς από την προηγούμενη. {quality -2} Ωραία η αυλή με τον πλάτανο. {comfort +2} Πληρώσαμε, χαιρετήσαμε και την άλλη φορά θα πάμε απέναντι. {satisfaction -2}
    4 Ο λογαριασμός του ρεύματος ήρθε τριπλάσιος από λάθος μέτρηση. {billing -2} Ανέβασα φωτογραφία του ρολογιού στην εφαρμογή με δύο κλικ. {ease +2} Μου απάντησαν αναλυτικά τι είχε συμβεί {communication +2} και πίστωσαν όλη τη διαφορά. {billing +3} Τέλος καλό όλα καλά. {satisfaction +2}
    1 Ήμουν σπίτι όλη μέρα, δουλεύω από εκεί. {} Στις τρεις το σύστημα έγραψε απών παραλήπτης χωρίς να χτυπήσει κουδούνι. {reliability -3} Χρειάστηκαν δύο λεωφορεία για να το παραλάβω μόνη μου. {ease -2} Ο υπάλληλος σήκωσε τους ώμους. {staff -2} Πλέον ρωτάω με ποιον στέλνουν πριν αγοράσω. {satisfaction -2}
    3 Άφησα το λάπτοπ για καθαρισμό και αλλαγή δίσκου. {} Είπαν δύο μέρες, έγιναν εννιά. {speed -2} Πετάει τώρα, οφείλω να το πω. {quality +2} Το κόστος στα συνηθισμένα. {price +1} Ένα τηλεφωνάκι ενδιάμεσα δεν θα έβλαπτε. {communication -1}
    5 Έσπασε σωλήνας παραμονή Δεκαπενταύγουστου και πλημμύρισε η κουζίνα. {} Δύο άλλοι υδραυλικοί ούτε που το σήκωσαν. {} Ο άνθρωπος ήταν εδώ σε μισή ώρα, {speed +3} έκανε άψογη δουλειά {quality +3} και δεν πήρε ευρώ παραπάνω για την αργία. {price +3} Να είναι πάντα καλά. {satisfaction +3}
    2 ειμαι συνδρομητης δωδεκα χρονια {} απο τον ιουνιο η γραμμη πεφτει καθε απογευμα {reliability -2} τα παιδια στο τηλεφωνικο ευγενικα {staff +1} αλλα καθε φορα ακουω αλλη εξηγηση {communication -2} ληγει το συμβολαιο και δεν θα ανανεωσω {satisfaction -2}
    5 παρηγγειλα παπουτσια για τη βαφτιση {} και ηρθαν δυο αριστερα χαχα {reliability -2} εστειλα μηνυμα σαββατο βραδυ και απαντησαν κατευθειαν {communication +3} τα εφερε η ιδια η κοπελα με το αμαξι της {staff +3} με σκλαβωσατε {satisfaction +3}
    1 πηγα το αμαξι για ενα θορυβο μπροστα {} πληρωσα 380 {price 0} ο θορυβος εμεινε ιδιος {quality -3} αλλο συνεργειο μου εδειξε οτι τα ψαλιδια που χρεωθηκα δεν αλλαχτηκαν ποτε {billing -3} δεν εχω να προσθεσω κατι {}
    4 μειναμε τρια βραδια με το μωρο {} το πρωτο δωματιο μυριζε υγρασια {comfort -2} το ειπαμε και μας αλλαξαν επι τοπου με χαμογελο {staff +2, speed +2} το δευτερο φωτεινο και καθαρο {comfort +2} θα ξαναπηγαιναμε {satisfaction +2}
    5 Η τούρτα έγραφε άλλο όνομα και το είδαμε μία ώρα πριν το πάρτι. {reliability -2} Ο ζαχαροπλάστης ήρθε ο ίδιος με το κορνέ και τη διόρθωσε. {staff +3} Από γεύση, δεν έμεινε ψίχουλο. {quality +3} Λάθη κάνουμε όλοι, εγώ αυτούς δεν τους αλλάζω. {satisfaction +3}
    2 Έδωσα το παλτό της μητέρας μου για καθάρισμα. {} Ήταν έτοιμο τη μέρα που είπαν, {speed +1} μόνο που είχε μαζέψει δύο νούμερα. {quality -3} Η κυρία μού είπε ότι μάλλον πάχυνα. {staff -3} Για αποζημίωση ούτε λόγος. {billing -2}
    1 Κάναμε αίτηση για σύνδεση αερίου τον Σεπτέμβριο. {} Τα ίδια χαρτιά τα καταθέσαμε τρεις φορές. {ease -2} Δύο ραντεβού ακυρώθηκαν το ίδιο πρωί. {reliability -2} Είναι Φεβρουάριος και ζεσταινόμαστε με αερόθερμο. {speed -3} Θα επέλεγα διαφορετικά αν ήξερα. {satisfaction -2}
    4 Το βρήκαμε τυχαία γυρνώντας από την παραλία. {} Ξέχασαν το χταπόδι μας, {reliability -1} αλλά το έφεραν κερασμένο με χίλια συγγνώμη {staff +2} και ήταν λουκούμι. {quality +3} Δεκαπέντε ευρώ το άτομο, τζάμπα για νησί. {price +3}
    3 Μετακόμιση από τρίτο όροφο χωρίς ασανσέρ. {} Συνεπείς στην ώρα και φιλότιμα παιδιά. {speed +2, staff +2} Η ντουλάπα όμως μονταρίστηκε στραβά {quality -2} και στο τέλος προστέθηκαν πενήντα ευρώ που δεν είχαμε συμφωνήσει. {billing -2} Ανάμεικτα συναισθήματα. {satisfaction 0}
    5 το δεμα με τα φαρμακα του πατερα μου πηγε σε λαθος νησι {reliability -2} η υπευθυνη το εψαξε προσωπικα {staff +3} με επαιρνε καθε δυο ωρες να μου πει που ειναι {communication +3} και την αλλη μερα το ειχαμε {speed +2} ενα μεγαλο ευχαριστω {satisfaction +3}
    2 κλεισαμε λογω φωτογραφιων {} η πισινα ηταν αδεια και δεν το εγραφε πουθενα {comfort -2, communication -2} στο μπανιο βρηκαμε τριχες των προηγουμενων {comfort -2} η θεα οντως ωραια {other +2} φυγαμε μια μερα νωριτερα {satisfaction -2}
    1 διεκοψα το γυμναστηριο τον μαιο εγγραφως {} τον ιουνιο τραβηξαν κανονικα συνδρομη και τον ιουλιο παλι {billing -3} τεσσερα μειλ εμειναν αναπαντητα {communication -2} ακυρωσα την καρτα μου και απευθυνθηκα στον συνηγορο του καταναλωτη {satisfaction -3}
    5 Πρώτη φορά πολυεστιακά και ζαλιζόμουν μια βδομάδα. {quality -1} Ο οπτικός με ξαναμέτρησε με όλη του την υπομονή {staff +3} και άλλαξε τους φακούς χωρίς επιβάρυνση. {price +2} Τώρα βλέπω τέλεια. {quality +3} Έστειλα και την αδερφή μου. {satisfaction +3}
    2 Νοικιάσαμε ένα μικρό αυτοκίνητο για πέντε μέρες. {} Η κράτηση απλή, {ease +2} το όχημα σε αξιοπρεπή κατάσταση. {quality +1} Μια εβδομάδα μετά κράτησαν την εγγύηση για γρατζουνιά που φαίνεται στο βίντεο της παραλαβής. {billing -3} Το έστειλα και έκτοτε σιωπή. {communication -2} Κρίμα. {satisfaction -2}
    4 Ο καναπές έφτασε με σκισμένο μπράτσο. {quality -2} Φοβήθηκα ότι θα μπλέξω, {} όμως αρκούσε μια φωτογραφία για να εγκριθεί η αλλαγή. {ease +3} Ο νέος άργησε λιγάκι {speed -1} αλλά είναι γερός και καλοραμμένος. {quality +2} Σωστή εταιρεία. {satisfaction +2}
    3 πηγα για ενα ακουστικο στο καταστημα του κεντρου {} εχουν τα παντα {other +2} και φθηνοτερα απο αλλου {price +2} ομως ενα ταμειο ανοιχτο και εικοσι ατομα ουρα {speed -2} και ζεστη αφορητη {comfort -2}
    1 Θα τα γράψω ήρεμα. {} Ο αλουμινάς πήρε προκαταβολή τον Απρίλιο {billing 0} και εμφανίστηκε τον Οκτώβριο. {speed -3} Με την πρώτη βροχή μπήκαν νερά και από τα τρία παράθυρα. {quality -3} Ο αριθμός μου φαίνεται πως έχει μπει σε φραγή. {communication -3}
    5 Στο σπίτι είδα ότι μας είχαν χτυπήσει δύο φορές το κρασί. {billing -1} Πριν προλάβω να πάρω, τηλεφώνησαν εκείνοι {communication +3} και γύρισαν τα λεφτά στην κάρτα. {billing +3} Τίμιοι άνθρωποι και κατσικάκι όνειρο. {staff +3, quality +3}
    2 Ζήτησα να κοπούν δύο δάχτυλα και έδειξα φωτογραφία. {} Έφυγα με καρέ. {quality -3} Ο χώρος είναι προσεγμένος και ο καφές καλός. {comfort +2, other +1} Εξήντα ευρώ για κάτι που δεν ήθελα. {price -2} Μαλλιά είναι, θα μακρύνουν, απλώς αλλού. {satisfaction -2}
    4 μεταφερθηκα απο αλλο παροχο {} εμεινα δυο μερες χωρις ιντερνετ {reliability -2} μου εδωσαν αμεσως δεδομενα στο κινητο και δεν χρεωσαν τον μηνα {staff +2, billing +2} απο τοτε ουτε μια διακοπη {reliability +3} ευχαριστημενος {satisfaction +2}
    5 Το ρολόι του παππού ήταν σταματημένο είκοσι χρόνια. {} Όλοι μου έλεγαν να το πετάξω. {} Εδώ μου εξήγησαν βήμα βήμα τι χρειάζεται {communication +2} και τώρα δεν χάνει δευτερόλεπτο. {quality +3} Πήρε έναν μήνα, {speed 0} χαλάλι. {satisfaction +3}
    1 Έστειλα λάδι από το χωριό στον γιο μου. {} Από τους δύο τενεκέδες έφτασε ο ένας. {reliability -3} Συμπλήρωσα έντυπο, μετά δεύτερο, μετά υπεύθυνη δήλωση. {ease -2} Τελικά μου πρόσφεραν οκτώ ευρώ. {billing -3} Δεν τα δέχτηκα. {satisfaction -2}
    3 Επαγγελματικό ταξίδι, μία διανυκτέρευση. {} Πολύ βολική τοποθεσία. {other +2} Το στρώμα έχει δει καλύτερες μέρες, {comfort -1} το πρωινό τρώγεται. {quality +1} Για το τιμολόγιο χρειάστηκαν τρεις υπενθυμίσεις. {billing -2}
    5 ειχα βαλει εγω λαθος διευθυνση {} το προσεξαν μονοι τους και με πηραν να ρωτησουν {communication +3, staff +2} δεν χαθηκε ουτε μερα {speed +2} τα σεντονια εξαιρετικο βαμβακι {quality +3} θα επιστρεψω σιγουρα {satisfaction +3}
    2 παραγγελνουμε σουβλακια απο εδω απο φοιτητες {} χθες εκαναν μιαμιση ωρα {speed -2} οι πατατες λαστιχο {quality -2} και ελειπε μια μεριδα {reliability -2} κατι αλλαξε και ειναι κριμα {satisfaction -2}
    4 Το κλιματιστικό άρχισε να στάζει δύο μέρες μετά την τοποθέτηση. {quality -2} Ήρθαν το ίδιο απόγευμα, {speed +2} παραδέχτηκαν το λάθος χωρίς δικαιολογίες {staff +2} και έβαψαν μέχρι και τον τοίχο. {quality +2} Τους συστήνω παρά την αναποδιά. {satisfaction +2}
    1 Μετά τον θάνατο του πατέρα μου πήγα να μεταφέρω την παροχή νερού. {} Περίμενα τρεις ώρες όρθια. {speed -2, comfort -2} Με έστειλαν σε τέσσερα γραφεία. {ease -3} Στο τελευταίο μού είπαν να έρθει ο ίδιος να υπογράψει. {staff -3} Αυτά. {}
    5 Ξέχασα τη βέρα μου στο δωμάτιο και το κατάλαβα στο αεροδρόμιο. {} Έκλαιγα σε όλη την πτήση. {} Η καμαριέρα την είχε ήδη παραδώσει στη ρεσεψιόν {staff +3} και σε δύο μέρες ήταν Θεσσαλονίκη. {speed +2} Δεν θα σας ξεχάσω ποτέ! {satisfaction +3}
    2 Τα υλικά του μπάνιου τα διαλέξαμε με μια πολύ καταρτισμένη πωλήτρια. {staff +2} Παραδόθηκαν πλακάκια σε δύο αποχρώσεις. {reliability -2} Ο μάστορας κάθισε δώδεκα μέρες περιμένοντας τα σωστά. {speed -2} Τα δεύτερα μεταφορικά τα χρεωθήκαμε εμείς. {billing -2} Για την κουζίνα θα κοιτάξουμε αλλού. {satisfaction -2}
    3 το σαιτ με πεταξε δυο φορες στην πληρωμη {ease -2} τελικα παρηγγειλα τηλεφωνικα {} εξυπηρετικος ο κυριος {staff +2} η καρεκλα ετσι κι ετσι τριζει λιγο {quality -1} για τα λεφτα της ενταξει {price +1}
    5 μειναμε απο λαστιχο στην εθνικη με δυο παιδια {} ο πρωτος γερανος πηγε σε λαθος εξοδο {reliability -1} εστειλαν δευτερο σε δεκα λεπτα {speed +2} ο οδηγος χρυσος ανθρωπος μεχρι νερα μας εφερε {staff +3} αξιζει καθε ευρω {price +3}
    1 Τα λουλούδια προορίζονταν για τα ογδοηκοστά γενέθλια της θείας μου, Σάββατο. {} Παραδόθηκαν Τρίτη. {speed -3} Από τη φωτογραφία που μου έστειλε, τα μισά είχαν γείρει. {quality -2} Μου δόθηκε κουπόνι πέντε τοις εκατό αντί για τα χρήματά μου. {billing -2} Δεν θα το χρειαστώ. {satisfaction -3}
    4 Πήγαμε για τσίπουρα μετά τη δουλειά. {} Μας έβαλαν δίπλα στην πόρτα και ξεπαγιάσαμε, {comfort -1} ο σερβιτόρος το πρόσεξε και μας μετέφερε στο τζάκι. {staff +2} Μεζέδες ένας κι ένας. {quality +3} Λίγο αλμυρός ο λογαριασμός. {price -1}
    2 Με πήραν τηλέφωνο και μου υποσχέθηκαν σταθερή τιμή κιλοβατώρας. {} Για τη ρήτρα δεν ειπώθηκε λέξη. {communication -3} Πληρώνω πια σχεδόν τα διπλά. {price -2} Η εφαρμογή τους είναι εύχρηστη, {ease +2} οπότε βλέπω άνετα πόσο λάθος έκανα. {satisfaction -2}
    5 Άλλαξα μπαταρία στο κινητό και η νέα άδειαζε ως το μεσημέρι. {quality -2} Ξαναπήγα χωρίς απόδειξη, με θυμήθηκε και δεν έφερε καμία αντίρρηση. {staff +3} Σε ένα τέταρτο είχε βάλει άλλη {speed +3} που κρατάει διήμερο. {quality +3} Μόνο εκεί από δω και πέρα. {satisfaction +3}
    1 αφησα τον σκυλο στην πανσιον για ενα τριημερο {} ειχαν πει θα στελνουν βιντεο δεν ηρθε κανενα {communication -2, reliability -2} οταν πηγα το κλουβι ηταν ακαθαριστο και χωρις νερο {comfort -3} μου ειπαν οτι υπερβαλλω {staff -2} δεν θα τον ξαναδουν {satisfaction -3}
    4 Παρήγγειλα τα σχολικά και των δύο παιδιών. {} Ανεβάζεις τη λίστα και τελείωσες, {ease +3} έλειπε βέβαια ένα βιβλίο αγγλικών. {reliability -1} Το είχαν σημειώσει με ημερομηνία αποστολής {communication +2} και ήρθε ακριβώς τότε. {reliability +2}
    3 Το συνεργείο το ξέρω από τον πατέρα μου. {} Στα μηχανικά δεν τους πιάνει κανείς. {quality +3} Ραντεβού όμως βρίσκεις σε τρεις βδομάδες {speed -2} και ο γιος μιλάει κάπως απότομα. {staff -1} Το σκέφτομαι για το επόμενο σέρβις. {satisfaction -1}
    5 Ακυρώθηκε το πλοίο λόγω απαγορευτικού και η κράτηση ήταν μη επιστρέψιμη. {} Το είχα πάρει απόφαση ότι τα χάσαμε. {} Κι όμως μας τα έβαλαν πίσω μέχρι δεκάρας. {billing +3} Πήγαμε τελικά Σεπτέμβρη, {} ήσυχα, πεντακάθαρα, με μια οικοδέσποινα σαν μάνα. {comfort +3, staff +3}
    2 εκλεισα ταξι απο το βραδυ για το αεροδρομιο {} στις πεντε ημουν κατω με τις βαλιτσες {} στις πεντε και εικοσι ηρθε ειδοποιηση οτι δεν βρεθηκε οδηγος {reliability -3} με πηγε ο γειτονας {} η προκαταβολη τουλαχιστον επεστραφη {billing +1}
    1 Κάναμε εκεί το τραπέζι του αρραβώνα. {} Είχαμε συμφωνήσει τη βεράντα και μας έβαλαν στο υπόγειο. {reliability -3, comfort -2} Το ψάρι σερβιρίστηκε ωμό στο κόκαλο. {quality -3} Χρεώθηκαν σαράντα άτομα ενώ ήμασταν τριάντα δύο. {billing -3} Δεν μίλησα για να μη χαλάσω τη βραδιά. {}
    4 το μπουφαν μου ηταν στενο {other -1} το αφησα στη θυριδα χωρις χαρτια και εκτυπωσεις {ease +3} σε τρεις μερες ειχα το μεγαλυτερο {speed +2} ζεστο και με καλες ραφες {quality +2} μακαρι να ηταν δωρεαν τα μεταφορικα {price -1}
    5 Πήρα στρώμα και δεν με βόλεψε καθόλου, ξυπνούσα πιασμένος. {quality -1} Δεν πίστευα ότι ισχύει η δοκιμή των εκατό ημερών {} αλλά κράτησαν τον λόγο τους. {reliability +3} Μου επέστρεψαν και τη διαφορά για το φθηνότερο. {billing +2} Σπάνιο πράγμα, εύγε. {satisfaction +3}
    2 Η τηλεόραση χάλασε στον δέκατο μήνα. {reliability -2} Την παρέλαβαν ευγενικά. {staff +1} Πέρασαν από τότε εβδομήντα μέρες. {speed -3} Η σελίδα γράφει μονίμως σε επεξεργασία και κανείς δεν ξέρει κάτι παραπάνω. {communication -2} Στο μεταξύ αγόρασα άλλη, από άλλον. {satisfaction -2}
    1 ηρθε ο κλειδαρας για μια πορτα που ειχε απλα κλεισει {} στο τηλεφωνο ειπε σαραντα {price 0} τρυπησε τον αφαλο χωρις λογο και χαραξε το ξυλο {quality -2} ζητησε διακοσια χωρις αποδειξη {price -3, billing -3} μου εγινε μαθημα {satisfaction -2}
    5 Είχα γράψει εδώ ένα αστέρι και το αλλάζω. {} Η πρώτη παραγγελία είχε χαθεί. {reliability -2} Με κάλεσε ο διευθυντής, μου είπε ειλικρινά τι έφταιξε {communication +3, staff +2} και την ξανάστειλε με δώρο. {other +2} Με ξανακέρδισαν. {satisfaction +3}
    3 Πήραμε ξαπλώστρες από το πρωί. {} Καθαρή παραλία, χαμηλή μουσική. {comfort +2} Ο φρέντο έκανε σαράντα λεπτά {speed -2} και κόστιζε εξίμισι ευρώ. {price -2} Τα παιδιά τρέχουν όσο μπορούν. {staff +1} Για μία φορά καλά ήταν. {satisfaction +1}
    4 δωσαμε τα χαλια για φυλαξη {} τον νοεμβριο μας εφεραν ενα ξενο {reliability -2} το ιδιο βραδυ ειχε βρεθει το δικο μας {speed +2} σαν καινουριο εφυγε και ο λεκες απο κρασι {quality +3} θα τα ξαναδωσω {satisfaction +2}
    5 Ho ordinato una macchina del caffè per mia madre {} ed è arrivata col serbatoio crepato. {quality -2} Ho scritto la domenica e mi hanno risposto subito, {communication +3} martedì c'era già quella nuova. {speed +3} Così si trattano i clienti. {satisfaction +3}
    1 Ho comunicato la disdetta del gas a gennaio. {} Le bollette sono continuate fino a giugno. {billing -3} Ogni operatore mi ha dato una versione diversa. {communication -2} Ora chiedono una seconda raccomandata. {ease -2} Ne prendo atto e passo la pratica all'avvocato. {satisfaction -3}
    4 Siamo capitati in questa trattoria dopo una camminata. {} La tagliata era troppo cotta, {quality -1} il titolare l'ha fatta rifare senza battere ciglio {staff +3} e la seconda era perfetta. {quality +3} Conto onesto. {price +2}
    2 due notti per un matrimonio {} camera pronta alle sei invece che alle due {speed -2} condizionatore spento e moquette macchiata {comfort -2} gentile la ragazza al banco {staff +1} ma cercheremo altro {satisfaction -2}
    3 Portata la bici per la revisione. {} Cambio regolato a dovere, {quality +2} però nessuno mi ha avvisato che era pronta {communication -1} e settanta euro mi sembrano tantini. {price -1}
    5 Kurier zostawił paczkę pod złym adresem. {reliability -2} Zadzwoniłam bez większej nadziei, {} a pan wrócił po godzinach, odszukał ją i jeszcze przeprosił. {staff +3} Wszystko tego samego dnia. {speed +2} Szacunek, tak trzymać! {satisfaction +3}
    1 Oddałem pralkę do naprawy w maju. {} Wróciła po siedmiu tygodniach. {speed -3} Cieknie dokładnie w tym samym miejscu. {quality -3} Zwrotu pieniędzy odmówiono. {billing -2} Ocenę pozostawiam czytającym. {satisfaction -2}
    4 pojechalismy na weekend w gory {} w pokoju nie grzal kaloryfer {comfort -2} konserwator byl po pieciu minutach {speed +3} a za pierwsza noc nic nie policzyli {billing +2} chetnie wrocimy {satisfaction +2}
    2 Szafę zamówiliśmy przez stronę, poszło gładko. {ease +2} Termin przekładano trzy razy, {reliability -2} o czym dowiadywałam się dopiero, gdy sama dzwoniłam. {communication -2} Drzwi się nie domykają. {quality -2} Resztę mebli kupimy gdzie indziej. {satisfaction -2}
    3 Byliśmy na obiedzie z teściami. {} Żurek bardzo dobry, {quality +2} na drugie czekaliśmy godzinę. {speed -2} Ciasno i głośno, {comfort -2} ceny do przyjęcia. {price +1}
    5 Kombi kışın ortasında bozuldu. {} Usta ilk gelişinde yanlış parça getirmiş, {reliability -1} özür dileyip bir saat içinde doğrusuyla döndü. {staff +2, speed +2} İşçilik parası da almadı. {price +3} Gönül rahatlığıyla tavsiye ederim. {satisfaction +3}
    1 Taşınırken internet nakli istedim. {} Üç randevuya da gelen olmadı. {reliability -3} Kullanmadığım ayın faturası ise gününde kesildi. {billing -3} Yazdıklarıma dönüş yapılmadı. {communication -2} Dokuz yıllık aboneliğimi bugün kapattım. {satisfaction -3}
    4 esime hediye canta aldim {} yanlis renk geldi {reliability -2} uygulamadan iki tikla degisim actim {ease +2} yenisinin derisi cok guzel {quality +3} sonucta memnun kaldik {satisfaction +2}
    2 Bayramda ailece dört gece kaldık. {} Manzaraya diyecek yok. {other +2} Havlular bir kez bile değişmedi. {comfort -2} Söylediğimizde resepsiyondaki bey telefonundan başını kaldırmadı. {staff -2} Bu paraya daha iyisi bulunur. {price -2}
    5 Замовила павербанк батькам у село. {} Приїхав без кабелю. {reliability -1} Менеджерка відповіла за хвилину, {communication +3} дослали своїм коштом уже наступного дня. {speed +3, price +2} Тепер купую тільки тут. {satisfaction +3}
    1 Показники лічильника передаю щомісяця. {} У березні мені нарахували борг, якого немає. {billing -3} Відстояв у черзі дві години, {speed -2} щоб почути, що це мої проблеми. {staff -3} Якби був інший постачальник, уже пішов би. {satisfaction -3}
    4 Святкували річницю. {} Нашу бронь загубили, {reliability -2} але адміністратор одразу знайшов столик і пригостив вином. {staff +3} Затишно, деруни чудові. {comfort +2, quality +3} Трохи дорогувато. {price -1}
    2 здав телефон на заміну скла {} обіцяли до вечора а віддали через тиждень {speed -2} під екраном лишився пил {quality -2} майстер ввічливий {staff +1} та вдруге не піду {satisfaction -2}
    5 Karácsony előtt rendeltem egy étkészletet. {} Két tányér törötten érkezett. {reliability -2} Elég volt egy fotót küldeni, {ease +3} másnap hozták a pótlást. {speed +3} Le a kalappal, máskor is innen vásárolok. {satisfaction +3}
    1 Szabadságot vettem ki a szerelő miatt. {} Nem jött el, és nem is szólt. {reliability -3, communication -2} A kiszállási díjat ettől még kiszámlázták. {billing -3} A panaszomra öt hete nincs válasz. {communication -2} Mást fogok keresni. {satisfaction -2}
    4 harom ejszakat toltottunk a panzioban {} az elso szoba nagyon zajos volt {comfort -2} a tulaj szo nelkul adott masikat {staff +2} a reggeli hazias es finom {quality +2} jovunk meg {satisfaction +2}
    2 Régóta járunk ebbe a csárdába. {} Most ötven percet vártunk a levesre, {speed -2} ami langyos volt. {quality -2} Az árak közben megduplázódtak. {price -2} A terasz még mindig szép, {comfort +2} de ez már kevés. {satisfaction -2}
    5 Το νυφικό ήρθε φαρδύ πέντε μέρες πριν τον γάμο. {quality -2} Πανικός. {} Η μοδίστρα ξενύχτησε για χάρη μου {staff +3} και έπεσε πάνω μου γάντι. {quality +3} Της χρωστάω πολλά. {satisfaction +3}
    1 Αγόρασα ανακατασκευασμένο τάμπλετ. {} Η αγγελία έλεγε αχρησιμοποίητο, μέσα είχε ξένες φωτογραφίες. {communication -2, quality -2} Το επέστρεψα την επομένη. {} Χρήματα δεν είδα ποτέ. {billing -3} Το γράφω για τον επόμενο. {satisfaction -2}
    4 Στο κάμπινγκ κόπηκε το ζεστό νερό το πρώτο βράδυ. {reliability -1} Πέρασαν από κάθε σκηνή να ενημερώσουν {communication +2} και ως το πρωί είχε φτιαχτεί. {speed +2} Πολλή σκιά, καθαρές τουαλέτες. {comfort +2} Περάσαμε όμορφα. {satisfaction +2}
    2 Ρωτήσαμε αν η τσιπούρα είναι πελαγίσια και είπαν βεβαίως. {} Ήταν κατεψυγμένη. {quality -2, communication -2} Ενενήντα ευρώ το κιλό. {price -3} Το ηλιοβασίλεμα υπέροχο, {other +2} αλλά αυτό δεν είναι δικό τους κατόρθωμα. {satisfaction -2}
    3 Πήγα στην τράπεζα για νέα κάρτα. {} Χωρίς ραντεβού δεν μπαίνεις ούτε με άδειο κατάστημα. {ease -2} Η υπάλληλος πάντως πρόθυμη {staff +2} και τελειώσαμε σε δέκα λεπτά. {speed +2} Έξι ευρώ έξοδα, γιατί άραγε; {price -1}
    5 ο ηλιακος εσταζε μια βδομαδα αφου μπηκε {quality -1} πηρα κυριακη και το σηκωσαν {communication +2} δευτερα οχτω ηταν στην ταρατσα {speed +3} δυο χρονια τωρα κανενα θεμα {reliability +3} τους προτεινω σε ολους {satisfaction +3}
    1 περιμενα το διαβατηριο με επειγουσα αποστολη {} εμεινε εξι μερες σε καταστημα τριακοσια μετρα απο μενα {speed -3} το τηλεφωνο μονιμως κατεβασμενο {communication -2} το ταξιδι χαθηκε {} καλη συνεχεια χωρις εμενα {satisfaction -3}
    4 Από τα ψώνια του σούπερ μάρκετ ήρθαν σπασμένα τα αυγά. {reliability -1} Ο διανομέας το είδε πρώτος και απολογήθηκε, {staff +2} αφαιρέθηκαν επιτόπου από την απόδειξη. {billing +2} Τα φρούτα διαλεγμένα ένα ένα. {quality +2} Μου έχουν λύσει τα χέρια. {ease +3}
    2 Ο λογιστής μάς αναλαμβάνει εδώ και πέντε χρόνια. {} Συμπαθέστατος άνθρωπος. {staff +2} Φέτος ξέχασε να υποβάλει τη δήλωση. {reliability -3} Το έμαθα από το πρόστιμο και όχι από τον ίδιο. {communication -2} Πήρα τον φάκελό μου. {satisfaction -2}
    5 Έκλεισα κατά λάθος εισιτήρια για Ιούλιο αντί για Ιούνιο. {} Η κοπέλα στο πρακτορείο το πήρε πάνω της, {staff +3} σε πέντε λεπτά είχα τα σωστά {speed +3} και χωρίς καμία επιβάρυνση. {price +2} Σωθήκαμε! {satisfaction +3}
    3 πηγαμε για καφε και βαφλα με τα παιδια {} ομορφος κηπος με κουνιες {comfort +2} η βαφλα ετοιμη απο πακετο {quality -1} ψαχναμε ωρα καποιον να πληρωσουμε {speed -1} ουτε κρυο ουτε ζεστη {satisfaction 0}
    1 Το σπίτι βάφτηκε όσο λείπαμε. {} Επιστρέφοντας βρήκαμε πιτσιλιές στο παρκέ και ένα χέρι αντί για δύο. {quality -3} Είπε ότι θα περάσει τη Δευτέρα. {} Δεν διευκρίνισε ποια, έχουν περάσει έντεκα. {reliability -3}
    4 Τα προσκλητήρια τυπώθηκαν με ορθογραφικό. {reliability -2} Το ανέλαβαν χωρίς να ψάχνουν ποιος φταίει {staff +2} και τα ξανατύπωσαν μέσα σε μία μέρα. {speed +3} Υπέροχο χαρτί. {quality +3} Ένα αστέρι λιγότερο μόνο για τη λαχτάρα. {satisfaction +2}
    2 εδωσα τις μποτες για σολες {} πηγα τρεις φορες και δεν ηταν ετοιμες {speed -2} με την πρωτη βροχη ανοιξαν {quality -2} φτηνος ειναι δε λεω {price +1} αλλα τις πληρωσα δυο φορες τελικα {satisfaction -2}
    5 Στον ξενώνα έπεσε το ρεύμα με τον χιονιά. {reliability -1} Η οικογένεια μάς μάζεψε όλους στο σαλόνι και μας φρόντισε σαν δικούς της. {staff +3} Τζάκι, κεριά, κουβέρτες, μαγεία. {comfort +3} Τέτοιο τραχανά δεν έχω ξαναφάει. {quality +3} Η καλύτερη εκδρομή μας. {satisfaction +3}
    1 Ασφαλισμένος δεκαοκτώ χρόνια χωρίς ζημιά. {} Πέρσι με τράκαραν σταματημένο. {} Ο πραγματογνώμονας ήρθε μετά από σαράντα μέρες. {speed -3} Εγκρίθηκε το ένα τρίτο του ποσού, {billing -3} χωρίς αιτιολογία. {communication -2} Η συνεργασία μας ολοκληρώθηκε. {satisfaction -3}
    3 Πήραμε γραφείο για το παιδί. {} Ήρθε νωρίτερα απ' ό,τι έλεγε. {speed +2} Με τις οδηγίες παλέψαμε ένα απόγευμα {ease -2} και έλειπαν δύο βίδες. {reliability -1} Στημένο δείχνει μια χαρά. {quality +1}
    4 ο ντελιβερας εφερε αλλη πιτσα {reliability -1} μας ειπαν κρατηστε την και ερχεται η σωστη {staff +2} σε ενα τεταρτο ηταν εδω {speed +2} καυτη και με μπολικα υλικα {quality +2} ωραιοι {satisfaction +2}
    2 Έκανα εξετάσεις αίματος Δευτέρα πρωί. {} Σύγχρονος, καθαρός χώρος. {comfort +2} Την Παρασκευή που πήρα για αποτελέσματα, το δείγμα δεν βρισκόταν. {reliability -3} Μου ζήτησαν να ξαναπληρώσω. {billing -2} Προτίμησα άλλο εργαστήριο. {satisfaction -2}
    5 Μετά το σέρβις άναψε λαμπάκι στον δρόμο για Γιάννενα. {reliability -1} Ο μηχανικός με καθοδήγησε με βιντεοκλήση, ήταν μια φίσα. {communication +3, staff +2} Όταν γύρισα τα ξανακοίταξε όλα δωρεάν. {price +2} Τέτοιον μάστορα δεν τον αφήνεις. {satisfaction +3}
    1 παραγγειλαμε χιλια λιτρα πετρελαιο {} η βεργα εδειξε οχτακοσια πενηντα {reliability -3} πληρωσαμε βεβαια για χιλια {billing -3} ο οδηγος γελασε οταν του το ειπα {staff -2} η πολυκατοικια αποφασισε ομοφωνα αλλαγη {satisfaction -3}
    4 Βάλαμε οπτική ίνα τον Μάιο. {} Το πρώτο ραντεβού αναβλήθηκε, {reliability -1} με είχαν όμως ειδοποιήσει από την προηγουμένη. {communication +2} Οι τεχνικοί δεν άφησαν καλώδιο να φαίνεται. {quality +3} Άξιζε τελικά. {satisfaction +2}
    2 Μπήκα να δοκιμάσω ένα φόρεμα από τη βιτρίνα. {} Η πωλήτρια με κοίταξε και είπε ότι δεν βγαίνει σε τέτοια νούμερα. {staff -3} Τα ρούχα είναι πράγματι καλά. {quality +2} Ευχαρίστησα και ψώνισα δίπλα. {satisfaction -2}
    5 η γατα μας τρωει μονο μια κλινικη τροφη {} ειχε εξαντληθει ενω φαινοταν διαθεσιμη {reliability -1} με ενημερωσαν αμεσως {communication +2} και εψαξαν σε τρεις αποθηκες μεχρι να βρουν {staff +3} πελατισσα για παντα {satisfaction +3}
    3 Ταξιδέψαμε με το βραδινό για Χανιά. {} Έφυγε και έφτασε στην ώρα του. {speed +2} Η καμπίνα παλιά και με μυρωδιά τσιγάρου. {comfort -2} Στο κυλικείο τιμές κοσμηματοπωλείου. {price -2} Τη δουλειά του την κάνει. {satisfaction +1}
    1 Η βλάβη στον αγωγό δηλώθηκε Τετάρτη. {} Μείναμε πέντε μέρες χωρίς νερό με κατάκοιτο άνθρωπο. {reliability -3, speed -3} Ανακοίνωση δεν βγήκε. {communication -2} Η λακκούβα που άνοιξαν παραμένει. {quality -2} Απλή καταγραφή κάνω. {}
    4 Η κορνίζα κόπηκε έναν πόντο μικρότερη. {reliability -1} Μου το είπε μόνος του πριν το δω {communication +2} και την έφτιαξε από την αρχή. {staff +2} Το αποτέλεσμα στολίδι, {quality +3} η τιμή λογικότατη. {price +2}
    2 νοικιασαμε στουντιο για μια βδομαδα {} το κλειδι το ψαχναμε μια ωρα με κατι γριφους σε μηνυμα {ease -2} το ψυγειο δεν παγωνε {reliability -2} η ιδιοκτητρια διαβαζε και δεν απαντουσε {communication -2} καθαρο ηταν {comfort +1}
    5 Ανανεώθηκε αυτόματα μια συνδρομή που είχα ξεχάσει. {billing -1} Έγραψα περιμένοντας το γνωστό όχι. {} Απάντησε κανονικός άνθρωπος σε μία ώρα {communication +3} και ακύρωσε ολόκληρη τη χρέωση. {billing +3} Γι' αυτό και μόνο θα ξαναγραφτώ. {satisfaction +3}
    1 Ενημερώσαμε δύο φορές ότι το παιδί έχει αλλεργία στο σουσάμι. {} Το πιάτο ήρθε με ταχίνι. {reliability -3} Ο υπεύθυνος σχολίασε ότι λίγο δεν πειράζει. {staff -3} Η βραδιά τελείωσε στο κέντρο υγείας. {satisfaction -3}
    3 το αφησα για βιολογικο καθαρισμο {} τα καθισματα εγιναν αγνωριστα {quality +3} το πορτμπαγκαζ το ξεχασαν {reliability -1} δυο ωρες παραπανω απο οσο ειπαν {speed -1} ισως ξαναδοκιμασω {satisfaction +1}
    4 Στο βιβλίο που πήρα έλειπε ένα δεκαεξασέλιδο. {quality -1} Το κατάλαβα μήνες μετά, πάνω στο καλύτερο. {} Μου το άλλαξαν χωρίς απόδειξη και ερωτήσεις. {ease +3} Ζεστός χώρος με ανθρώπους που διαβάζουν. {comfort +2, staff +2}
    2 Αφήσαμε το αυτοκίνητο στο πάρκινγκ του αεροδρομίου. {} Οικονομικό, γι' αυτό το διαλέξαμε. {price +2} Στην επιστροφή το βανάκι φάνηκε μετά από εβδομήντα λεπτά. {speed -3} Ύστερα έψαχναν τα κλειδιά μας. {reliability -2} Δεν αξίζει η ταλαιπωρία. {satisfaction -2}
    5 Έπεσε η πέτρα από το δαχτυλίδι στον πρώτο μήνα. {quality -2} Πήγα στενοχωρημένη {} και στενοχωρήθηκαν περισσότερο από μένα. {staff +3} Έβαλαν νέα με δικά τους έξοδα και πολύ πιο γερό δέσιμο. {price +2, quality +2} Εκεί θα πάρουμε και τις βέρες. {satisfaction +3}
    1 πληρωσα με καταθεση για μια κονσολα {} αριθμο αποστολης δεν ελαβα ποτε {communication -2} περασαν τα χριστουγεννα περασε και το πασχα {speed -3} ουτε προιον ουτε λεφτα {reliability -3, billing -3} ας προσεχα {satisfaction -2}
    4 Ο τεχνικός δεν βρήκε με την πρώτη τι είχε ο φούρνος. {quality -1} Επέμεινε όμως, ρώτησε και την αντιπροσωπεία. {staff +2} Χρέωσε μία επίσκεψη αντί για τρεις. {price +3} Ψήνει πάλι κανονικά. {quality +2}
    3 Γράφτηκα στο κολυμβητήριο τον Οκτώβριο. {} Εξαιρετικοί προπονητές. {staff +3} Τα αποδυτήρια θέλουν ανακαίνιση εδώ και χρόνια. {comfort -2} Δύο φορές το βρήκα κλειστό χωρίς ειδοποίηση. {reliability -2, communication -2} Συνεχίζω ελλείψει άλλου. {satisfaction -1}
    5 χυθηκε κρασι πανω μου απο τον δισκο {staff -1} ηρθε η κυρα της ταβερνας με σοδα και μια δικη της ζακετα {staff +3} δεν μας αφησαν να πληρωσουμε τιποτα {billing +2} και τι ντολμαδακια θεε μου {quality +3} γιναμε θαμωνες {satisfaction +3}
    2 Η τέντα τοποθετήθηκε στην ημερομηνία που συμφωνήσαμε. {speed +2} Το μοτέρ δούλεψε ένα καλοκαίρι. {reliability -2} Τότε πληροφορήθηκα ότι η πενταετής εγγύηση αφορά μόνο το πανί. {communication -2} Η επισκευή κοστίζει σχεδόν όσο καινούρια. {price -2} Τη μαζεύω με το χέρι. {}
    1 Φτάσαμε στις δέκα το βράδυ με προπληρωμένο δωμάτιο. {} Το είχαν δώσει σε άλλους. {reliability -3} Ο κύριος στην υποδοχή πρότεινε να ψάξουμε στο κινητό μας. {staff -3} Κοιμηθήκαμε στο αυτοκίνητο. {} Η επιστροφή εκκρεμεί από τον Αύγουστο. {billing -3}
    4 εστειλα κιθαρα στην κρητη και ετρεμα {} κολλησε δυο μερες στο λιμανι {speed -1} ειχα ομως μηνυμα για καθε κινηση {communication +2} εφτασε χωρις γρατζουνια {reliability +2} θα τους ξαναπροτιμησω {satisfaction +2}
    5 Το σφράγισμα έφυγε σε τρεις μέρες, Σάββατο κιόλας. {quality -2} Η γιατρός άνοιξε το ιατρείο μόνο για μένα. {staff +3} Μου έδειξε γιατί δεν κράτησε {communication +2} και το νέο είναι βράχος. {quality +3} Την εμπιστεύομαι απόλυτα. {satisfaction +3}
    2 Αγοράζαμε κρέας από εδώ κάθε Πάσχα. {} Φέτος το αρνί που είχα κλείσει δόθηκε αλλού. {reliability -3} Αυτό που πήρα ήταν όλο λίπος, {quality -2} και ακριβότερο. {price -1} Μάλλον κλείνει ένας κύκλος. {satisfaction -2}
    3 αλλαξα λαστιχα με ραντεβου απο το ιντερνετ {} πανευκολο το κλεισιμο {ease +2} καλη τιμη {price +2} το τιμονι ομως ετρεμε και ξαναπηγα για ζυγοσταθμιση {quality -2} το εκαναν αλλα με μουτρα {staff -1}
    4 Μας έκοψαν το ρεύμα για οφειλή του προηγούμενου ενοικιαστή. {reliability -3} Ευτυχώς έπεσα σε υπάλληλο που άκουγε. {staff +3} Επανασύνδεση σε τρεις ώρες {speed +2} και το τέλος διαγράφηκε. {billing +2} Δεν το περίμενα, μπράβο τους. {satisfaction +2}
    1 Παρέδωσα τον υπολογιστή για έναν ανεμιστήρα. {} Τον παρέλαβα με φορμάτ. {reliability -3} Κανείς δεν με ρώτησε. {communication -3} Μέσα ήταν δέκα χρόνια φωτογραφίες. {} Το φορμάτ χρεώθηκε τριάντα ευρώ. {billing -2}
    5 πηρα λεμονια απο το φυτωριο και ξεραθηκε {quality -1} πηγα απλως να ρωτησω τι εκανα λαθος {} μου εξηγησε μιση ωρα για χωμα και ποτισμα {communication +3} και μου φορτωσε αλλη δωρο {staff +3} τετοια μαγαζια να στηριζουμε {satisfaction +3}
    2 Κλείσαμε ημερήσια εκδρομή με καΐκι. {} Από τις τρεις παραλίες του φυλλαδίου πήγαμε στη μία. {reliability -2} Εκατό άτομα, σκιά για είκοσι. {comfort -3} Το πλήρωμα ευχάριστο. {staff +1} Δεν θα το πρότεινα σε φίλο. {satisfaction -2}
    4 Ο πάγκος της κουζίνας ήρθε με την τρύπα σε λάθος θέση. {reliability -2} Μας έβαλαν προσωρινό για να μαγειρεύουμε, {staff +2} ο κανονικός πήρε δύο βδομάδες. {speed -1} Εφαρμογή στο χιλιοστό. {quality +3} Τη χαιρόμαστε κάθε μέρα. {satisfaction +3}
    3 Χρειάστηκα αντίγραφο συμβολαίου. {} Η ηλεκτρονική αίτηση δεν άνοιγε από κινητό. {ease -2} Από κοντά εξυπηρετήθηκα σχετικά γρήγορα, {speed +1} από μια τυπική αλλά σωστή κυρία. {staff +1} Μέτρια εμπειρία. {satisfaction 0}
    1 καναμε απεντομωση με εγγυηση εξαμηνου {} σε δεκα μερες οι κατσαριδες ηταν παλι στον νεροχυτη {quality -3} ειπαν θα ξαναρθουν και δεν ηρθαν {reliability -2} μετα οτι φταιει η νοικοκυρα {staff -3} εκατον ειδοσι ευρω στον αερα {price -2}
    5 Παρήγγειλα αντηλιακά και ένα άνοιξε μέσα στο κουτί. {reliability -1} Ζήτησα μόνο εκείνο {} και ξανάστειλαν ολόκληρη την παραγγελία με χειρόγραφη συγγνώμη. {staff +3} Είναι και οι φθηνότεροι. {price +3} Τι άλλο να ζητήσεις; {satisfaction +3}
    2 Πήρα το λεωφορείο των επτά για Πάτρα. {} Η θέση μου είχε πουληθεί και σε άλλον. {reliability -2} Ταξίδεψα στο σκαλάκι χωρίς κλιματισμό. {comfort -3} Φτάσαμε στην ώρα μας, να τα λέμε όλα. {speed +1}
    4 στο κομμωτηριο το χρωμα βγηκε πιο σκουρο απο οτι ηθελα {quality -1} το ειπα δειλα δειλα {} με ξαναπηραν την επομενη χωρις χρεωση {speed +2, price +2} τωρα ειναι ακριβως το μελι που ζητησα {quality +3} γλυκυτατα κοριτσια {staff +2}
    1 Ο συντηρητής του ασανσέρ πληρώνεται κάθε μήνα. {billing 0} Φέτος έχουμε κλειστεί μέσα τέσσερις φορές. {reliability -3} Στο τηλέφωνο ανάγκης απαντά τηλεφωνητής. {communication -3} Μας έβγαλε η πυροσβεστική. {} Ζητάμε ήδη προσφορές. {satisfaction -2}
    5 Το ψυγείο δεν χωρούσε από την πόρτα, εγώ είχα μετρήσει λάθος. {} Τα παιδιά το κατέβασαν τέσσερις ορόφους χωρίς γκρίνια. {staff +3} Η αλλαγή έγινε με ένα τηλεφώνημα {ease +3} και η διαφορά μπήκε αμέσως στον λογαριασμό. {billing +2} Άρχοντες. {satisfaction +3}
    3 φαγαμε στο λιμανακι την τελευταια μερα {} καλαμαρι φρεσκο και καλοτηγανισμενο {quality +2} χρεωσαν νερα που δεν ανοιξαμε {billing -1} πολλες σφηκες και τραπεζια κολλητα {comfort -1} υπαρχουν και καλυτερα {satisfaction -1}
    2 Ο φωτογράφος ήταν διακριτικός στη βάφτιση. {staff +2} Το άλμπουμ θα ερχόταν σε δύο μήνες. {} Το παιδί πλέον πάει προνήπιο. {speed -3} Στα μηνύματα απαντά με καρδούλα. {communication -2}
    4 Το μηχανάκι που νοικιάσαμε έσβησε σε χωματόδρομο. {reliability -2} Σε είκοσι λεπτά μάς είχαν φέρει μεγαλύτερο. {speed +3} Τη μέρα εκείνη δεν τη χρέωσαν. {billing +2} Τα κράνη θα μπορούσαν να είναι καθαρότερα. {comfort -1} Εντάξει άνθρωποι. {staff +2}
    1 ζητησα φορητοτητα την πρωτη του μηνα {} εμεινα εντεκα μερες χωρις αριθμο και ειμαι επαγγελματιας {reliability -3} το καταστημα με εστελνε στο τηλεφωνικο και αντιστροφα {ease -2} το παγιο ετρεχε κανονικα {billing -2} μετανιωσα {satisfaction -2}
    5 Στη μετακόμιση ράγισε ο καθρέφτης της γιαγιάς. {reliability -2} Μου το έδειξαν οι ίδιοι, εγώ ούτε που θα το έβλεπα. {communication +3} Πλήρωσαν το τζάμι μέχρι τελευταίο ευρώ. {billing +3} Γρήγοροι και ευγενείς ως το τέλος. {speed +2, staff +2} Με κλειστά μάτια ξανά. {satisfaction +3}
    2 Το κουπόνι για το σπα ήταν δώρο. {} Για ραντεβού πήρα επτά τηλέφωνα. {ease -2} Η ώρα του μασάζ αποδείχτηκε τριανταπέντε λεπτά, {reliability -2} σε δωμάτιο παγωμένο. {comfort -2} Στην κόρη μου είπα ότι ήταν ωραία. {}
    4 χαλασε η αλυσιδα στο καινουριο ποδηλατο {quality -1} το πηγα λιγο πριν κλεισουν {} εκατσε μετα το ωραριο και το εφτιαξε {staff +3} μου εδειξε και πως να τη λαδωνω {communication +2} καλο συνοικιακο μαγαζι {satisfaction +2}
    3 Παρήγγειλα κουρτίνες στα μέτρα μου. {} Ωραίο ύφασμα, προσεγμένο στρίφωμα. {quality +2} Στην οθόνη έδειχναν εκρού και είναι κίτρινες. {communication -2} Επιστροφές δεν δέχονται. {billing -1} Τις συνηθίζω σιγά σιγά. {satisfaction 0}
    1 Πήγα δέμα για τη Γερμανία, δέκα λεπτά πριν το κλείσιμο. {} Η υπάλληλος κατέβασε το ρολό κοιτώντας με. {staff -3} Την επομένη είχα ογδόντα νούμερα μπροστά. {speed -2} Έναν μήνα μετά το δέμα παραδόθηκε, σε μένα. {reliability -3}
    5 στο ξενοδοχειο μας χρεωσαν μινι μπαρ που δεν αγγιξαμε {billing -1} το εσβησαν με το που το ειπα {billing +2} και μας ετοιμασαν κολατσιο για τον δρομο {staff +3} κρεβατι συννεφο {comfort +3} ανυπομονουμε να ξαναρθουμε {satisfaction +3}
    2 Ο ηλεκτρολόγος άλλαξε τον πίνακα σε ένα πρωινό. {speed +2} Έκτοτε φούρνος και θερμοσίφωνας μαζί ρίχνουν τον γενικό. {quality -2} Η συμβουλή του ήταν να μην τα ανάβω μαζί. {staff -2} Εξακόσια ευρώ για να ζω με πρόγραμμα. {price -2}
    4 Ο φούρνος ξέχασε τα τσουρέκια που είχα παραγγείλει. {reliability -2} Έβαλαν νέα φουρνιά και μου τα έφεραν σπίτι. {staff +3} Μοσχοβόλησε η πολυκατοικία. {quality +3} Συγχωρεμένοι! {satisfaction +2}
    1 επεστρεψα δυο παντελονια εντος προθεσμιας {} εχω και την υπογραφη της αποθηκης {} λενε οτι δεν τα ελαβαν {reliability -2} στο τσατ απανταει μονο ρομποτ {communication -2} τα ενενηντα ευρω τα ξεγραψα {billing -3} οπως και το μαγαζι {satisfaction -3}
    5 Ο συναγερμός χτυπούσε μόνος του τρία βράδια στη σειρά. {reliability -2} Ο τεχνικός ήρθε χαράματα {speed +3} και δεν έφυγε πριν βρει τον ένοχο αισθητήρα. {staff +3} Ξαναπήραν σε μια βδομάδα να δουν πώς πάμε. {communication +3} Κοιμόμαστε ήσυχοι. {satisfaction +3}
    3 Κάναμε το παιδικό πάρτι στον παιδότοπο. {} Η ανιματέρ καταπληκτική. {staff +3} Οι πίτσες λίγες και κρύες. {quality -2} Είχαν και δεύτερο πάρτι δίπλα, χαμός. {comfort -2} Ο μικρός πάντως το χάρηκε. {satisfaction +1}
    2 πηγα για κτεο με ραντεβου στις εννια {} μπηκα εντεκα {speed -2} η προσφορα του σαιτ ισχυε λεει μονο τριτες {communication -2} ανετο σαλονακι {comfort +1} σε δυο χρονια θα παω αλλου {satisfaction -2}
    4 Στο φαρμακείο μού έδωσαν σιρόπι άλλης γεύσης και το παιδί δεν το έπινε. {reliability -1} Η φαρμακοποιός πέρασε από το σπίτι κλείνοντας. {staff +3} Έγραψε και τις δόσεις καθαρά στο κουτί. {communication +2} Στα καλλυντικά είναι κάπως ακριβοί. {price -1}
    1 Δώσαμε εγγύηση στο μεσιτικό για να κρατηθεί το διαμέρισμα. {} Ξενοικιάσαμε το παλιό. {} Τρεις μέρες πριν μπούμε είχε δοθεί σε άλλον. {reliability -3} Το μάθαμε από τον θυρωρό. {communication -3} Το ποσό κρατήθηκε ως έξοδα φακέλου. {billing -3}
    5 Il corriere aveva smarrito il pacco con la mia tesi rilegata. {reliability -2} Una signora della filiale ha rivoltato il magazzino, {staff +3} aggiornandomi ogni ora. {communication +3} Alle sette era a casa mia. {speed +2} Grazie di cuore. {satisfaction +3}
    1 La caldaia è stata revisionata a ottobre. {} A novembre si è fermata. {quality -2} Abbiamo atteso il tecnico dodici giorni, con un neonato. {speed -3} Centoventi euro per premere un tasto. {price -3} Non aggiungo altro. {satisfaction -2}
    4 in agriturismo la doccia non scaricava {comfort -1} sistemata mentre facevamo colazione {speed +2} torte fatte in casa buonissime {quality +3} proprietari alla mano {staff +2} ci torneremo {satisfaction +2}
    2 Compro qui le scarpe da anni. {} Stavolta la suola si è aperta in un mese. {quality -2} La commessa ha osservato che forse ci cammino troppo. {staff -2} Niente rimborso. {billing -2} Peccato, mi ero affezionata. {satisfaction -2}
    5 Mi era arrivato un conguaglio dell'acqua da novecento euro. {billing -2} Non ci ho dormito. {} Allo sportello hanno trovato l'errore e me l'hanno spiegato per bene. {staff +2, communication +3} Stornato tutto in giornata. {billing +3, speed +2} Per una volta, complimenti. {satisfaction +3}
    3 pizzeria scelta all'ultimo di sabato {} prenotare su internet è un attimo {ease +2} poi però mezz'ora in piedi {speed -2} impasto discreto {quality +1} un baccano tremendo {comfort -2}
    1 Il divano doveva arrivare a Pasqua. {} È arrivato a Ferragosto, {speed -3} di un altro colore. {reliability -3} Alle mail risponde un messaggio automatico. {communication -2} Valutate voi. {satisfaction -2}
    4 Dopo il tagliando l'auto perdeva olio. {quality -2} Sono venuti a prenderla loro scusandosi, {staff +2} risolto in mattinata e gratis. {speed +2, price +2} Sbagliare capita, resto cliente. {satisfaction +2}
    2 Traghetto notturno con i bambini. {} Partenza due ore dopo, senza un annuncio. {speed -2, communication -2} Bagni impraticabili già a mezzanotte. {comfort -3} Biglietto economico, questo sì. {price +1} Al ritorno abbiamo preso l'aereo. {satisfaction -2}
    5 la lavanderia non aveva tolto una macchia dall'abito {quality -1} se ne sono accorti loro e mi hanno chiamato {communication +2} rifatto a mano ed è tornato nuovo {quality +3} gente seria {staff +2} consigliatissimi {satisfaction +3}
    5 Buty rozkleiły się po dwóch miesiącach. {quality -2} Szykowałem się na wojnę, {} a reklamacja to były trzy kliknięcia. {ease +3} Pieniądze wróciły nazajutrz. {billing +3} Zyskaliście stałego klienta. {satisfaction +3}
    1 Umowę na prąd podpisała moja babcia. {} Przedstawiciel powiedział, że to tylko aktualizacja danych. {communication -3} Rachunki wzrosły dwukrotnie. {price -3} Za rezygnację naliczono karę. {billing -3} Sprawa jest u rzecznika. {satisfaction -3}
    4 Po wymianie klocków hamulce piszczały. {quality -1} Mechanik wziął auto od ręki, {speed +2} pokazał, w czym rzecz, {communication +2} i nie chciał ani złotówki. {price +2} Teraz cisza, polecam. {satisfaction +2}
    2 nocleg sluzbowy dwie doby {} w recepcji milo {staff +1} pod prysznicem grzyb {comfort -3} o fakture prosze od miesiaca {billing -2} firma wybierze inny hotel {satisfaction -2}
    5 Tort na komunię przechylił się w transporcie. {reliability -2} Właścicielka przywiozła drugi, zanim zjedliśmy rosół. {staff +3, speed +3} Goście nic nie zauważyli, {} a smak obłędny. {quality +3} Dziękujemy z całego serca. {satisfaction +3}
    3 Internet mam u nich od roku. {} Działa raczej stabilnie. {reliability +1} Na infolinii wisi się pół godziny, {speed -2} a w aplikacji nie da się niczego znaleźć. {ease -2} Przynajmniej tanio. {price +2}
    1 Czekałam na przesyłkę cały piątek. {} Awizo wystawiono o porze, gdy stałam w oknie. {reliability -3} W punkcie odebrałam mokry karton. {reliability -2} Pani stwierdziła, że przecież padało. {staff -2} Więcej nie skorzystam. {satisfaction -2}
    4 oddalam sukienke do skrocenia {} wyszlo troche krzywo {quality -1} krawcowa poprawila na poczekaniu {speed +2} przemila kobieta {staff +3} i ceny jak sprzed lat {price +2}
    2 Ekipa remontowała nam łazienkę. {} Z trzech tygodni zrobiło się dziesięć. {speed -2} Woda spływa w stronę drzwi. {quality -3} Szef przestał odbierać po ostatnim przelewie. {communication -2} Sprzątali po sobie, to przyznaję. {staff +1}
    5 Kargom yanlış şubeye gitmiş, içinde nişan elbisem vardı. {reliability -2} Şube müdürü kendi arabasıyla gidip aldı. {staff +3} Akşam olmadan elimdeydi. {speed +3} Hakkınız ödenmez. {satisfaction +3}
    1 Buzdolabını ocak ayında aldık. {} Martta soğutmayı bıraktı. {reliability -3} Servis üç kez geldi, sonuç değişmedi. {quality -2} İade talebimiz gerekçesiz reddedildi. {billing -3, communication -2} Takdiri size bırakıyorum. {satisfaction -2}
    4 Annemin doğum günü için gittik. {} Kebap soğuk geldi, {quality -1} garson hemen yeniledi, üstüne künefe ikram etti. {staff +3} Bahçesi ferah, {comfort +2} fiyatlar biraz yüksek. {price -1}
    2 telefonu sarj soketi icin biraktim {} bir saat dediler dort gun surdu {speed -2} simdi de mikrofon calismiyor {quality -3} esnaf guler yuzlu ama {staff +1} bir daha ugramam {satisfaction -2}
    5 Otelde odamızın kliması çalışmıyordu. {comfort -2} Söyler söylemez bizi deniz tarafına aldılar, {speed +3, staff +2} fark da istemediler. {price +2} Her yer pırıl pırıldı. {comfort +3} Seneye yine buradayız. {satisfaction +3}
    3 Su aboneliği açtırmaya gittim. {} İnternetten olmuyormuş, bir sürü evrak istediler. {ease -2} Memur hanım yardımcı oldu. {staff +2} Su ertesi gün açıldı. {speed +2} Depozito fazla geldi bana. {price -1}
    1 Nakliye için sabah sekize anlaşmıştık. {} İkide geldiler. {speed -2} Masanın ayağı kırıldı, bir koli de yok. {reliability -3} Eşya kamyondayken ek ücret istendi. {billing -3} Ödedim, dersimi de aldım. {satisfaction -3}
    4 faturama fazladan paket yansimis {billing -2} canli destege yazdim hemen cevap verdiler {communication +2} tutar ayni gun iade edildi {billing +3} cekim gucunde zaten sorun yok {reliability +2} tesekkurler {satisfaction +2}
    2 Halıları yıkamaya verdik. {} Zamanında getirdiler. {speed +1} Lekeler olduğu gibi duruyor, üstelik rutubet kokuyor. {quality -3} Arayacağız dediler, aramadılar. {communication -2} Balkonda kendim yıkadım. {}
    3 Sahildeki balıkçıya hafta içi uğradık. {} Mezeler taze, {quality +2} servis ağır. {speed -1} Menüde kuver yazmıyordu. {communication -1} Kötü değil ama özel de değil. {satisfaction 0}
    5 Посилка з ліками поїхала не в те місто. {reliability -2} Дівчина у відділенні обдзвонила всіх, кого могла. {staff +3} Зранку все було на місці, {speed +2} ще й кошти за доставку повернули. {billing +2} Щиро дякую! {satisfaction +3}
    1 Вікна замовили в серпні. {} Встановили у грудні. {speed -3} З-під підвіконня дме так, що гасне свічка. {quality -3} Менеджер слухавку більше не бере. {communication -2} Висновки робіть самі. {satisfaction -2}
    4 Приїхали в Карпати пізно ввечері. {} У будиночку було холодно, {comfort -2} господар одразу розпалив грубку і приніс чаю. {staff +3} Сніданки дуже смачні. {quality +3} Повернемося влітку. {satisfaction +2}
    2 Користуюся цим провайдером шостий рік. {} З весни мережа зникає щовечора. {reliability -2} Заявки закривають без дзвінка. {communication -2} Тариф тим часом підняли. {price -1} Придивляюся до інших. {satisfaction -2}
    5 після ремонту пралка знову потекла {quality -2} майстер приїхав за годину {speed +3} чесно сказав що недогледів {communication +2} переробив безкоштовно і рік усе сухо {price +2, quality +2} раджу всім сусідам {satisfaction +3}
    3 Купувала куртку через сайт. {} Оформити просто, {ease +2} але відправили лише на п'ятий день. {speed -1} Тепла, хоча нитки стирчать. {quality +1} За ці гроші нормально. {price +1}
    1 Замовили вечерю на сьому, чекали гостей. {} Кур'єр прибув о пів на десяту. {speed -3} Половини страв у пакеті не було. {reliability -3} Замість грошей запропонували бонуси. {billing -2} Застосунок я видалила. {satisfaction -3}
    4 На касі двічі пробили сир. {billing -1} Помітила вже вдома. {} Наступного дня повернули без жодних заяв {billing +2, ease +2} і вибачилися. {staff +2} У магазині завжди чисто. {comfort +2}
    2 Залишив авто на діагностику. {} У зоні очікування зручно. {comfort +1} Замінили три деталі, не спитавши мене. {communication -2} Вийшло вдвічі дорожче, {price -2} а стукіт нікуди не подівся. {quality -3}
    5 A futár a szomszéd utcába vitte a csomagot. {reliability -2} Szóltam, mire visszafordult érte, {staff +2} húsz perc múlva csöngetett. {speed +3} Még a harmadikra is felcipelte. {staff +3} Ritka az ilyen, köszönöm! {satisfaction +3}
    1 A gázórát februárban cserélték. {} Azóta más fogyasztását számlázzák nekem. {billing -3} Négyszer töltöttem ki ugyanazt a nyomtatványt. {ease -2} Válasz helyett felszólítás jött. {communication -3} Sajnos nincs hová átmenni. {satisfaction -3}
    4 Az új szemüvegem nyomta az orromat. {quality -1} Visszavittem, türelmesen állítgatták, {staff +2} végül ingyen keretet cseréltek. {price +2} Most tökéletes. {quality +3} Kicsit sokat kellett várni rá. {speed -1}
    2 kijelzocserere adtam be a telefont {} gyorsan megvolt {speed +2} csak epp a szele nem erzekel {quality -2} szerintuk rosszul nyomom {staff -2} nem ajanlanam {satisfaction -2}
    5 Évfordulóra foglaltunk asztalt, de elírták a napot. {reliability -2} A pincér pillanatok alatt megterített a kertben. {staff +3, speed +2} Hangulatosabb is volt, mint bent. {comfort +3} A halászlé mennyei. {quality +3} Remek este lett belőle. {satisfaction +3}
    3 Két napot töltöttünk a fürdőszállóban. {} A medencék tiszták, {comfort +2} a vacsora menzaszintű. {quality -2} A fizetős parkolásról előre nem szóltak. {communication -1} Egyszer elment. {satisfaction 0}
    1 A szekrényt márciusban kifizettem. {} A szállítást háromszor mondták le. {reliability -3} Júniusban elálltam a vásárlástól. {} Most október van, a pénzem még náluk. {billing -3} Ennyi a történet. {satisfaction -2}
    4 rossz meretu kabatot kuldtek {reliability -1} az ugyfelszolgalat rogton valaszolt {communication +2} a cseret hazhoz hoztak {ease +3} jo meleg az anyaga {quality +2} elegedett vagyok {satisfaction +2}
    2 Dugulás miatt hívtam őket. {} Egy órán belül kiértek. {speed +2} Tíz perc munkáért hatvanezret kértek, {price -3} számlát nem adtak. {billing -2} Harmadnap újra állt a víz. {quality -2}
    5 A cipész először rossz színű sarkat tett fel. {reliability -1} Nevetve elnézést kért, {staff +2} és amíg megittam egy kávét, kicserélte. {speed +2} Gyönyörű munka, fillérekért. {quality +3, price +3} Csak hozzá megyek. {satisfaction +3}
