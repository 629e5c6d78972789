# A sentence that matches one of these regular expressions is the page's own, and names nothing.
# Model-written. They match whole words, in any case.
- '(^\W*|(?<=[,;] )|(and|or|please|you can|by) )(follow(ing)?|like|find|join|reach|message|tweet|contact|visit|watch|connect with|subscribe to|check out|share(?! (price|sale|buyback|of)s? )) (\S+ ){0,5}(on|via|at) (\S+ ){0,3}(facebook|twitter|instagram|linkedin|youtube|pinterest|whatsapp|snapchat|flipboard|reddit|apple news|google news)(?![''’]s)'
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
