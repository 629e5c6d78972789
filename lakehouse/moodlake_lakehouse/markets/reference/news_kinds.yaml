# What kind of news a passage is: the first kind with a pattern that matches. Model-written.
# A pattern is a regular expression for whole words, in any case.
kinds:
  rating: ['(up|down)grade[sd]?(?! (to )?(its|your|their|software|network))', 'price targets?', 'target price',
    '(buy|sell|hold|neutral|credit|junk) rat(ing|ed)', '(over|under)weight', 'initiates coverage', 'to junk']
  guidance: ['guidance', 'profit warning', 'warns? (on|of|that) .{0,30}(profits?|sales|revenues?|earnings)',
    '(rais|lift|boost|hik|cut|lower|slash|trim|pull|withdraw|scrap|suspend|keep|reaffirm|maintain|miss)\w* (\S+ ){0,4}(outlook|targets?|view)',
    '(rais|lift|boost|hik|cut|lower|slash|trim|pull|withdraw|scrap|suspend|keep|reaffirm|maintain)\w* (\S+ ){0,4}forecasts?',
    '(forecasts|sees|expects|predicts|projects) (\S+ ){0,4}(profits?|sales|revenues?|earnings|loss|growth|demand)',
    '(profit|sales|revenue|earnings|weak|upbeat|strong|annual|full-year|20\d\d) (outlook|forecast)']
  earnings: ['earnings', 'profits?', 'revenues?', 'results', 'quarterly', 'q[1-4]', '(first|second|third|fourth)[- ]quarter',
    '(posts?|reports?|net|wider|narrower|record) (\S+ )?loss', 'sales (\S+ )?(rise|fall|jump|drop|grow|slump|surge|beat|miss|slow|soar|top)\w*',
    '(beats?|miss(es)?|tops?) (\S+ ){0,2}(estimates|expectations|forecasts)', 'dividends?', 'buybacks?']
  legal: ['lawsuits?', 'sue[sd]?', 'suing', 'court', 'judge', 'jury', 'verdict', 'probes?', 'investigat\w+', 'inquiry', 'antitrust',
    'fine[sd]', '(\d[\w.,]{0,12}|million|billion|record|eu|privacy) fine', 'settle[sd]?', 'settlement', 'prosecutors?', 'fraud', 'brib\w+', 'subpoena\w*',
    'indict\w+', 'pleads?', 'guilty', 'criminal', 'patents?', 'class action', 'penalt(y|ies)', 'accuse[sd]', 'legal', 'scandal', 'watchdog',
    'ftc', 'sec', 'doj', 'justice department', 'privacy', 'hearing', 'testif\w+']
  management: ['steps? down', 'stepping down', 'to step down', 'resign\w*', 'oust\w*', 'successor', 'succession', 'retires?', 'to retire', 'shake-?up',
    '(names?|appoints?|hires?|taps?|picks?|fires?|replaces?|poaches|promotes?|new|interim) (\S+ ){0,5}(ceo|cfo|chief|chair\w*|boss|head|executive|president|director)',
    '(ceo|cfo|chief|chair\w*|boss|head|executive|exec|officer) (\S+ ){0,4}(leaves?|quits?|departs?|exits?)', 'board seats?', 'activist',
    'layoffs?', 'lays? off', 'job cuts', '(cut|axe|shed|slash)\w* (\S+ ){0,3}(jobs|workforce|staff)', 'restructur\w+']
  deal: ['acqui\w+', 'merg(e|es|er|ers|ing)', 'takeover', 'buyout', 'buys', '(to|will|may) buy(?! (now|and|for|on|in|before)| ?$|[:,])', 'bids?', 'stakes?',
    'spin(s|ning)?[- ]?off', 'divest\w*', 'sells? (\S+ ){0,4}(unit|business|assets|arm|division)', 'joint venture', 'partner(s|ship)', 'teams? up', 'tie-up',
    '(?<!trade )deals?', 'contracts?', '(\d[\w.,]{0,12}|billion|jet|plane) orders?', 'invests?', 'to invest', 'ipo']
  supply: ['suppl(y|ies|ier|iers)', 'shortages?', 'factor(y|ies)', 'plants?', 'production', 'output', 'refinery', 'warehouses?', 'strikes?', 'tariffs?',
    'shipments?', 'deliveries', 'pipeline', 'exports?', 'imports?']
  product: ['launch\w*', 'unveil\w*', 'rolls? out', 'debuts?', 'introduces?', 'releases?', 'recall\w*', 'ground(s|ed|ing|ings)', 'crash(es)?', 'safety',
    'defects?', 'flaws?', 'bugs?', 'outages?', 'glitch', 'breach', 'hack\w*', 'fda', 'drugs?', 'vaccines?', 'clinical', 'software', 'apps?', 'features?',
    'devices?', '\w*phones?', 'planes?', 'jets?', 'aircraft', 'flights?', 'fleet', 'models?', 'chips?', 'streaming', 'service', 'products?', 'self-driving']
# A passage of no kind that matches one of these only retells a price move.
price_move:
  - '(shares?|stocks?|share price|futures|wall st(reet)?|dow|s&p( 500)?|nasdaq|ftse( 100)?|markets?) (\S+ ){0,2}(ris|ros|fall|fell|jump|drop|gain|slid|slip|surg|soar|tumbl|plung|sink|sank|rall|climb|dip|div|slump|rebound|pop|tank|crater|spik|hit|clos|edg|lower|higher|up|down)\w{0,4}'
  - '(?<!pay )(?<!salary )(?<!prices )(?<!traffic )(ris|ros|fall|fell|jump|drop|gain|slid|slip|surg|soar|tumbl|plung|sink|sank|rall|climb)\w{0,3} (\S+ ){0,2}\d[\d.]* ?(%|percent|per cent)\w*'
  - '(record|all-time|52-week) (high|low|close)s?'
  - 'market (value|cap\w*)'
  - 'sell-?off'
  - '(drags?|weighs? on|lifts?|boosts?|leads?) (down )?(the )?(wall st(reet)?|dow|s&p|nasdaq)'
# A sentence of a body that matches one of these is the page's own, and names nothing.
boilerplate:
  - '(^\W*|(?<=[,;] )|(and|or|please|you can|by) )(follow(ing)?|like|find|join|reach|message|tweet|contact|visit|watch|connect with|subscribe to|check out|share) (\S+ ){0,5}(on|via|at) (\S+ ){0,3}(facebook|twitter|instagram|linkedin|youtube|pinterest|whatsapp|snapchat|flipboard|reddit|apple news|google news)(?![''’]s)'
  - '(share|follow|like|join|find) (this|us|our|me)(?= \S+ (on|via|at) | (on|via|at) )'
  - 'follow (him|her|them) on'
  - '(is|are) on twitter'
  - '(visit|like|follow|see) (\S+ ){0,5}facebook (and \S+ )?pages?'
  - '^\W*(subscribe|listen) (\S+ ){0,8}(apple podcasts?|itunes|spotify|google podcasts|youtube)'
  - '^\W*download (\S+ ){0,5}app,? (\S+ ){0,3}(apple|android|app store|google play)'
  - '^\W*sign up'
  - 'all rights reserved'
  - '((has|have|had|holds?|held) no|(did|does|do) not (hold|have) (a|any)) positions? in'
  - 'motley fool (\S+ ){0,3}(owns|recommends|has)'
  - 'member of the motley fool[''’]s board'
