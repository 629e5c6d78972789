# Model-written patterns, which `tuned_examples.py` fills in. {n} is a noun of a concept, {good} and {bad}
# are adjectives, and {better} is a comparative. Alternatives are separated by a bar.
slots:
  good: good | good | great | great | nice | excellent | fine | amazing | wonderful | fantastic | lovely | superb | perfect | brilliant | outstanding | awesome | decent | solid | impressive | pleasant | helpful | useful | reliable | clear | easy | smooth | convenient | efficient | professional | enjoyable | interesting | engaging | informative | thorough | well organised | well made | well designed | top notch | first class | flawless | exceptional | terrific | fabulous | incredible | beautiful | delightful | satisfying | effective | practical | consistent | straightforward | valuable | fun | cool | spot on | stellar | superior | handy | intuitive | modern | reasonable | generous | charming | gorgeous | phenomenal | dependable | concise | insightful | comprehensive | accurate | responsive | friendly | comfortable | secure | smart | adequate | relevant | stunning | elegant | seamless | well done | well thought out | spacious | roomy | cosy | quiet | central | fresh | tasty | plentiful | ample | varied | affordable | inexpensive | fast | quick | prompt | simple | stylish | tasteful | luxurious | immaculate | courteous | gracious | attentive | welcoming | knowledgeable | passionate | enthusiastic | inspiring | motivating | entertaining | witty | humorous | lively | fascinating | stimulating | captivating | articulate | lucid | understandable | accessible | detailed | thoughtful | appropriate | suitable | ideal | worthwhile | rewarding | beneficial | remarkable | memorable | unbeatable | marvellous | splendid | sturdy | durable | flexible | powerful | polished | refreshing | relaxing | supportive | honest | trustworthy | unique | innovative | up to date | easy to follow | well structured | well presented | well kept | well equipped | high quality
  bad: bad | bad | poor | poor | terrible | awful | horrible | disappointing | useless | mediocre | dreadful | lousy | annoying | frustrating | confusing | boring | dull | slow | unreliable | outdated | dated | broken | sloppy | pathetic | appalling | unacceptable | inadequate | inconsistent | unclear | vague | tedious | clunky | awkward | shoddy | weak | limited | lacking | subpar | below average | overrated | pointless | ridiculous | disorganised | unprofessional | unhelpful | misleading | superficial | repetitive | irrelevant | inconvenient | complicated | buggy | faulty | flimsy | shabby | tired | disgusting | unusable | underwhelming | forgettable | irritating | messy | abysmal | rubbish | garbage | trash | worthless | unfair | inaccurate | incomplete | rude | uncomfortable | monotonous | shallow | ambiguous | hopeless | painful | stupid | substandard | insufficient | badly designed | poorly done
  better: better | nicer | more helpful | more pleasant | friendlier | easier | smoother | clearer | more comfortable | more professional | more convenient | more reliable | more accommodating | more useful | more welcoming | more attentive | cleaner | faster | more enjoyable
  worse: worse | less helpful | ruder | slower | more confusing | more disappointing | less interested | more unpleasant | more awkward | dirtier
  was: was | was | is | is | were | are
  very: very | really | so | extremely | quite | pretty | absolutely | super | truly | just | incredibly | rather
  slightly: a bit | a little | somewhat | kind of | slightly | a tad | too | way too
  I: I | I | we
  long: 40 minutes | an hour | two hours | over an hour | 75 minutes | three days | two weeks | a month | ages | forever | half an hour | 3 hours | all day
  broke: broke | failed | stopped working | crashed | froze | gave out | fell apart | went wrong | died | let us down
positive: >-
  the {n} {was} {good} | the {n} {was} {very} {good} | {good} {n} | {very} {good} {n} | {good} {n} | {n} {was} {good} | {good} and {good} {n}
  | the {n} {was} {good} and {good} | {I} loved the {n} | {I} really liked the {n} | {I} enjoyed the {n} | what a {good} {n} | the best {n} ever
  | the {n} could not have been {better} | the {n} couldn't be {better} | {I} couldn't have asked for a {better} {n} | you won't find a {better} {n}
  | {I} have never had a {better} {n} | the {n} {was} not {bad} at all | the {n} {was} never {bad} | no complaints about the {n} | {I} can't fault the {n}
  | {I} had no problems with the {n} | never had an issue with the {n} | nothing {bad} to say about the {n} | the {n} did not disappoint | the {n} never {broke}
  | {I} can't say enough about the {n} | {I} can't praise the {n} enough | the {n} {was} second to none | the {n} exceeded my expectations
  | the {n} {was} {better} than {I} expected | {I} expected the {n} to be {bad} and {I} was wrong | the {n} {was} nothing short of {good} | the {n} {was} insanely {good}
  | the {n} {was} ridiculously {good} | the {n} {was} awfully {good} | thanks for the {good} {n} | many thanks to the {n} | hats off to the {n} | the {n} made all the difference
  | the {n} {was} the highlight | {I} wouldn't change a thing about the {n} | I wish every {n} was this {good} | if only others had such a {good} {n}
  | please never change the {n} | please keep the {n} just as it is | don't believe the {bad} reviews of the {n} | the {n} {was} hard to beat | the {n} {was} far from {bad}
  | the {n} {was} a pleasant surprise | {I} {was} impressed by the {n} | {I} appreciated the {n} | the {n} helped me a lot | the {n} has improved a lot | the {n} {was} a plus
  | unlike the {bad} one {I} had before, this {n} {was} {good} | {I} needn't have worried about the {n} | five stars for the {n} | the {n} blew me away | the {n} {was} worth it
  | the {n} is no longer {bad} | especially the {good} {n} | the {n} {was} neither {bad} nor {bad} | {I} found the {n} {very} {good} | {I} thought the {n} {was} {good} | it has a {good} {n} | they have {good} {n} | {good} {n} for the money | the best part {was} the {n}
  | what {I} loved most {was} the {n} | {I} chose it for the {good} {n} | if you want {good} {n}, this is it | the {n} {was} {good}, {good} and {good} | the {n} {was} always {good} | the {n} {was} more than {good} enough
  | {I} didn't see any {bad} {n} | the {n} {was} {good} without being {bad} | the {n} {was} {good} despite what others say | the {n} {was} as {good} as any {I} have had | {I} must mention the {good} {n}
  | the {n} rocks | the {n} left nothing to be desired
negative: >-
  the {n} {was} {bad} | the {n} {was} {very} {bad} | {bad} {n} | {very} {bad} {n} | {n} {was} {bad} | the {n} {was} {slightly} {bad} | the {n} {was} {bad} and {bad}
  | {I} hated the {n} | {I} didn't like the {n} | {I} did not enjoy the {n} | the worst {n} ever | the {n} {was} not {good} | the {n} {was} not {very} {good} | not a {good} {n}
  | the {n} isn't {good} at all | the {n} wasn't exactly {good} | the {n} {was} far from {good} | the {n} {was} hardly {good} | the {n} {was} less than {good} | I wouldn't call the {n} {good}
  | I don't think the {n} {was} {good} | the {n} could have been {better} | the {n} could be {better} | the {n} should be {better} | the {n} needs to be {better} | the {n} could not have been {worse}
  | {I} have never seen a {worse} {n} | I wish the {n} {was} {better} | I wish they had a {good} {n} | if only the {n} had been {good} | it would be {good} if the {n} {was} {better}
  | a {better} {n} would have been {good} | {I} would have liked a {better} {n} | {I} expected a {better} {n} | {I} had hoped for a {good} {n} | I hope they improve the {n}
  | please fix the {n} | please improve the {n} | please make the {n} {better} | kindly sort out the {n} | can you do something about the {n} | fix your {n} | they should rethink the {n}
  | the {n} needs work | the {n} needs improvement | there is room for improvement in the {n} | the {n} left a lot to be desired | the {n} {was} nothing special | the {n} {was} a joke
  | the {n} {was} a nightmare | the {n} {was} a letdown | the {n} {was} a waste of time | my only complaint is the {n} | the only downside {was} the {n} | shame about the {n} | {I} had problems with the {n}
  | the {n} used to be {good} | the {n} is no longer {good} | the {n} {was} supposed to be {good} | so much for the {good} {n} | {I} have had {better} {n} at a bus stop | {good} {n} if you enjoy suffering
  | oh {good}, the {n} {broke} again | {good}, the {n} {broke} on the first day | thanks a lot for the {bad} {n} | {I} just love it when the {n} is {bad} | congratulations on the most {bad} {n} in the world
  | {good} job making the {n} even {worse} | nothing says quality like a {bad} {n} | the {n} {broke} | the {n} {broke} twice | {I} waited {long} for the {n} | it took {long} to sort out the {n}
  | why is the {n} so {bad} | what happened to the {n} | the {n} {was} neither {good} nor {good} | there was nothing {good} about the {n} | don't expect a {good} {n} | good luck with the {n}
  | the {n} sucks | the {n} doesn't work | {I} struggled with the {n} | one star for the {n} | {I} would give five stars if the {n} {was} {better} | the {n} {was} not up to standard | {I} {was} not impressed with the {n}
neutral: >-
  {I} asked about the {n} | {I} did not try the {n} | {I} can't comment on the {n} | there is a {n} | then {I} looked at the {n} | as for the {n} | a word about the {n}
  | {I} had read about the {n} beforehand | the {n} {was} average | {I} will update this after trying the {n}
# Whole clauses that suit any subject.
verdicts:
  positive: >-
    {good} | {very} {good} | {good} and {good} | it is {good} | it's {very} {good} | ok | okay | it's ok | best | the best | wow | love it | I like it | like | thanks | thank you | thank you so much
    | well done | good job | keep up the good work | highly recommended | I would recommend it to anyone | five stars | 10/10 | A+ | top | super | bravo | no complaints | not bad | not bad at all
    | you won't regret it | you can't go wrong | what's not to like | so far so good | couldn't be happier | I can't recommend it enough | look no further | a must | gud | nyc | gr8 | exellent | amezing | vary good
    | very satisfied | happy with it | it works | works well | all good | I would not hesitate | can't wait to come back | just what I needed | I got a lot out of it | nothing to dislike | one of a kind | no problems
    | I have told all my friends | it beats the rest hands down | give it a try | I only wish I had found it sooner | my only regret is not getting more | don't hesitate | please don't ever close | God bless you
  negative: >-
    {bad} | {very} {bad} | {bad} and {bad} | it is {bad} | it's {very} {bad} | not {good} | it is not {good} | worst | the worst | worst ever | hate it | I don't like it | never again | avoid | stay away | don't bother | save your money
    | waste of time | zero stars | 1/10 | meh | nope | ugh | scam | fake | shame on you | what a mess | not recommended | I can't recommend it | I want my money back | look elsewhere | you have been warned | think twice
    | not working | doesn't work | it won't work | not work | problem | too many problems | fix it | please fix | fix this asap | pls solve this issue | please improve | do better | needs work | could be better
    | I expected more | not worth it | not happy | I am fed up | I give up | thanks for nothing | what a joke | are you kidding me | seriously | I wish I had read the reviews | I wish I had never bothered | I should have known better
    | nothing works | same problem again | why is this happening | not as described | so so at best | one star is too many | wrost | vary bad | useles | lesson learned | it gets worse every time | I can't use it
  neutral: >-
    hello | hi there | update | edit | first of all | in short | to be honest | by the way | for example | pros | cons | here is my review | a few notes | see the photos | I will keep this short | this is my first review
    | my name is Daniel | I am retired | as others have said | on the other hand | that said | anyway | it depends on what you want | we will see | it was last year | I come from Canada | I had some free time
