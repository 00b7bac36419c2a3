/** Model-written carriers in the style of news, history, reference works and manuals. See en.ts for the notation. */
export const EN_FORMAL_CARRIERS: string = `
The {n:government} announced a new {n:policy} on Tuesday.
President {p:Adams} arrived in {l:Geneva} for {s:talks}.
{l:Sony} said its {n:profit} had doubled.
An {n:earthquake} struck northern {l:Chile} early on Sunday.
The {n:price} of {n:wheat} rose for a third week.
Police arrested two {s:men} in connection with the {n:robbery}.
A {n:spokesman} for {l:Boeing} declined to comment.
Thousands marched against the {n:law} in {l:Madrid}.
{p:Johnson} denied any knowledge of the {n:payment}.
The {n:committee} will vote on the {n:budget} next month.
{n:Inflation} fell to three percent in May.
Trade between {l:Korea} and {l:Vietnam} has grown rapidly.
The {n:virus} spreads through contaminated {n:water}.
"We need more {n:time}," {p:Miller} told {s:reporters}.
No {s:injuries} were reported after the {n:explosion}.
The {l:United Nations} called for an immediate {n:ceasefire}.
The {n:court} ruled in favour of {l:Apple}.
Heavy {n:rain} is expected across {l:Scotland} tonight.
{l:Germany}'s {n:economy} shrank slightly last year.
The {n:minister} resigned amid a {n:corruption} {n:scandal}.
{s:Farmers} are demanding compensation for the {n:drought}.
The {n:canal} was closed to {n:traffic} for six days.
{p:Garcia} was elected {n:mayor} of {l:Houston}.
The {n:company} plans to open a {n:plant} in {l:Poland}.
Experts warn that the {n:glacier} could vanish within decades.
The {n:strike} has entered its second week.
Shares in {l:Nissan} fell sharply on Monday.
A {n:vaccine} against the {n:disease} is being tested.
The {n:suspect}, a former {n:soldier}, remains at large.
{s:Exports} to {l:Turkey} were suspended.
The {n:prize} went to {p:Suzuki}, a {n:chemist} from {l:Kobe}.
Rescuers searched the {n:wreckage} throughout the night.
Will the {n:reform} really reduce {n:poverty}?
The {n:union} rejected the {n:offer}.
{l:NASA} launched a {n:satellite} on Friday.
The {n:typhoon} is moving north towards {l:Taiwan}.
Demand for {n:copper} has outstripped {n:supply}.
Critics accused {p:Taylor} of {n:fraud}.
The {n:ban} on {n:ivory} takes effect in January.
{l:Liverpool} beat {l:Chelsea} in the {n:final}.
The {n:agency} has not confirmed the {n:rumour}.
About two hundred {s:refugees} crossed the {n:border}.
The {n:summit} ended without an {n:agreement}.
A {n:survey} by {l:Reuters} found little support for the {n:plan}.
Prime Minister {p:Evans} apologised for the {n:delay}.
The {n:fire} destroyed a {n:warehouse} near {l:Dublin}.
{n:Unemployment} among young {s:people} remains high.
The {n:bank} raised its {n:forecast} despite weak {s:sales}.
Officials in {l:Beijing} welcomed the {n:decision}.
The {n:actor} died of {n:cancer} at the age of eighty.
{p:Napoleon} invaded {l:Russia} in 1812.
The {n:temple} was founded by a {n:monk} named {p:Ryokan}.
{l:Athens} was then at war with {l:Sparta}.
The {n:empire} collapsed after a long {n:famine}.
{n:Silk} was carried west by {s:merchants}.
He served under {p:Caesar} for nine years.
The {n:treaty} was signed at {l:Versailles}.
In 1603 the {n:throne} passed to {p:James}.
The {n:sword} is now kept in the {l:British Museum}.
{p:Edward} was succeeded by his eldest {n:son}.
The {n:fortress} fell to the {s:rebels} within a week.
Little is known about {p:Homer}'s life.
{n:Buddhism} reached {l:Tibet} in the seventh century.
The {n:capital} was moved from {l:Nara} to {l:Kyoto}.
She was the {n:daughter} of {p:Philip} and the {n:wife} of {p:Louis}.
The {n:shrine} is dedicated to the {n:god} of {n:thunder}.
During the {n:revolution}, many {s:nobles} fled abroad.
The invention of the {n:compass} transformed {n:navigation}.
{p:Darwin} published his {n:theory} in 1859.
The {n:statue} was carved from a single block of {n:marble}.
He was exiled to {l:Siberia} and never returned.
The {n:clan} ruled the {n:province} for two centuries.
{s:Peasants} paid their {s:taxes} in {n:rice}.
The battle of {l:Hastings} lasted a single day.
The {n:manuscript} is attributed to {p:Bacon}.
This {n:custom} dates from the {l:Edo} period.
The {n:palace} burned down and was never rebuilt.
{p:Lincoln} opposed the spread of {n:slavery}.
The {n:town} takes its name from a nearby {n:spring}.
He studied {n:painting} with {p:Rubens} in {l:Antwerp}.
The {n:tomb} contained {s:mirrors}, {s:beads} and a {n:helmet}.
A {n:railway} linking {l:Leeds} and {l:York} opened that year.
The {n:ceremony} is performed by a {n:priest} at dawn.
After {p:Alexander} died, his {s:generals} divided the {n:kingdom}.
Such a {n:warrior} was called a "{n:knight}".
The {n:plague} killed a third of the {n:population}.
{l:Portugal} established a {n:colony} on the {n:coast}.
The {n:poet} later took the name {p:Basho}.
Only the {n:gate} survives from the original {n:building}.
{n:Bronze} gradually gave way to {n:iron}.
The {n:penguin} is a {n:bird} that cannot fly.
{l:Lima} is the {n:capital} of {l:Peru}.
{n:Water} consists of {n:hydrogen} and {n:oxygen}.
The {l:Nile} flows into the {l:Mediterranean}.
A {n:triangle} has three {s:sides}.
{s:Whales} feed mainly on {n:plankton}.
The {n:liver} removes {s:toxins} from the {n:blood}.
{n:Astronomy} is the study of {s:stars} and {s:planets}.
This {n:species} is found only in {l:Madagascar}.
The term "{n:culture}" has several {s:meanings}.
{n:Portuguese} is the official {n:language} of {l:Angola}.
The {n:flute} is a kind of wind {n:instrument}.
{l:Jupiter} has dozens of {s:moons}.
A lack of {n:calcium} weakens the {s:bones}.
The {n:region} is rich in {n:coal} and {n:timber}.
{n:Bamboo} can grow a metre in a day.
The {n:island} lies about fifty kilometres south of {l:Sicily}.
Unlike the {n:wolf}, the {n:fox} hunts alone.
The {n:unit} is named after {p:Newton}.
{n:Democracy} depends on a free {n:press}.
The {n:larva} turns into a {n:moth} in early summer.
{n:Tofu} is made from {s:soybeans}.
Its {n:climate} resembles that of {l:California}.
The {n:dialect} is no longer spoken.
{s:Bacteria} multiply quickly in warm {n:soil}.
Light bends as it passes through a {n:prism}.
The {n:lake}, which freezes in winter, supplies {l:Toronto}.
{p:Kant} distinguished {n:knowledge} from {n:belief}.
The {n:drug} is used to treat {n:asthma}.
Each {n:cell} contains a {n:nucleus}.
The headquarters of {l:Nokia} are in {l:Finland}.
{n:Cotton}, also grown here, needs a great deal of {n:sunshine}.
A {n:sonnet} is a {n:poem} of fourteen {s:lines}.
The {n:dance} originated in {l:Cuba}.
{n:Gravity} keeps the {n:planet} in its {n:orbit}.
The male has a red {n:crest} and a long {n:beak}.
{p:Curie}'s {n:research} led to the discovery of {n:radium}.
Most {s:reptiles} lay {s:eggs}.
The {n:university} offers a {n:degree} in {n:linguistics}.
It is also known as {n:quicksilver}.
Click the {n:icon} to open the {n:menu}.
The {n:file} could not be saved.
Connect the {n:cable} to the {n:monitor}.
This {n:function} returns a {n:list} of {s:strings}.
Do not remove the {n:cover} while the {n:motor} is running.
The {n:sensor} measures the {n:temperature} of the {n:liquid}.
If the {n:server} does not respond, restart the {n:router}.
The {n:valve} is attached to the {n:pump} by four {s:bolts}.
{n:Encryption} protects the {n:message} in transit.
Select a {n:folder} and press the {n:button}.
The {n:battery} must be replaced every two years.
A {n:layer} of {n:silicon} is formed on the {n:substrate}.
The {n:database} stores one {n:record} per {n:user}.
Figure 2 shows a cross-section of the {n:nozzle}.
The {n:software} runs on {l:Windows} and {l:Linux}.
Heat the {n:mixture} until the {n:powder} dissolves.
An {n:error} occurs when the {n:buffer} is full.
The {n:shaft} rotates within the {n:housing}.
{s:Passwords} are never sent over the {n:network}.
The present {n:invention} relates to a {n:filter} for {s:engines}.
You can change the {n:font} at any time.
The {n:signal} is converted into {n:voltage}.
Check the {n:brake} for signs of {n:wear}.
The {n:algorithm} was proposed by {p:Turing}.
Each {n:sample} was washed twice with {n:ethanol}.
The {n:frame} is made of {n:aluminium} or {n:steel}.
By default, the {n:cache} is disabled.
Data is sent to the {n:printer} via the {n:adapter}.
The {n:lens} focuses the {n:beam} onto the {n:screen}.
See the {n:appendix} for details of the {n:method}.
Too much {n:pressure} may crack the {n:tank}.
The {s:results} agree with those of {p:Lee} and {p:Wang}.
Type "{n:help}" to see every {n:command}.
A {n:spring} pushes the {n:lever} upwards.
The {n:device} has neither a {n:keyboard} nor a {n:mouse}.
Store the {n:product} away from direct {n:sunlight}.
This {n:version} no longer supports {s:plugins}.
The {n:tenant} shall pay the {n:rent} to the {n:landlord} monthly.
Applicants must hold a valid {n:visa}.
Please contact {l:Siemens} regarding the {n:warranty}.
We regret that your {n:order} has been delayed.
The {n:fee} is not refundable under any circumstances.
Dear Ms. {p:Parker}, thank you for your {n:inquiry}.
All {s:visitors} must wear a {n:badge}.
The {n:patient} showed no signs of {n:infection}.
{l:Google} acquired the {n:startup} for an undisclosed sum.
This {n:chapter} examines the role of {n:religion} in {n:education}.
The {n:dam} generates {n:power} for most of {l:Nevada}.
Nothing in this {n:clause} limits the {n:buyer}'s {s:rights}.
The {l:Red Cross} sent {s:blankets} and {n:food} to {l:Haiti}.
`;
