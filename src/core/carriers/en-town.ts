/** Model-written carriers about school, work, shops, travel and leisure. See en.ts for the notation. */
export const EN_TOWN_CARRIERS: string = `
How do I get to the {n:station} from here?
{p:Mark} works for {l:Toyota}.
Can you speak {n:German}?
I'm studying {n:history} at {l:Harvard}.
The {n:bus} was twenty minutes late.
Have you ever been to {l:London}?
This {n:train} doesn't stop at {l:Nagoya}.
What does "{n:freedom}" mean?
She teaches {n:mathematics} to young {s:children}.
I'd like to buy a {n:ticket} to {l:Chicago}.
The {n:museum} is closed on Mondays.
How much is this {n:camera}?
He goes to work by {n:subway}.
{l:Kyoto} is famous for its {s:temples}.
We got lost in the {n:forest}.
May I speak to Mr. {p:Brown}?
I left my {n:passport} at the {n:hotel}.
{n:Tennis} is harder than it looks.
The {n:teacher} told us to open our {s:notebooks}.
Is there a {n:bank} near here?
They flew from {l:Paris} to {l:Rome}.
I'm not interested in {n:politics}.
Turn left at the {n:church}.
{p:Jane} is the best {n:singer} in our {n:class}.
Do you sell {s:batteries}?
The {n:meeting} has been put off until Thursday.
He translated the {n:poem} into {n:Spanish}.
We walked along the {n:river} for hours.
My {n:computer} won't start.
She wants to live in {l:Australia} someday.
How do you spell "{n:giraffe}"?
The {n:doctor} told me to get more {n:exercise}.
I ran into {p:Steve} at the {n:airport}.
No {s:dogs} are allowed in this {n:park}.
Our {n:team} lost the {n:game} by one point.
He's writing a {n:novel} about a {n:pirate}.
The {n:library} is opposite the {n:hospital}.
I failed the {n:chemistry} {n:exam} again.
Welcome to {l:Hawaii}!
Would you mind closing your {n:laptop}?
A {n:stranger} spoke to me on the {n:platform}.
She plays the {n:guitar} in a {n:jazz} {n:band}.
It takes two hours to reach {l:Osaka}.
I'm looking for a {n:pharmacy}.
The {n:boss} wants the {n:report} by noon.
{p:Chris} has just come back from {l:India}.
We saw an {n:elephant} at the {n:zoo}.
Please write your {n:address} here.
This {n:dictionary} is of no use to me.
They went through the {n:tunnel} on foot.
Who is {p:Robert}?
I've never heard of {l:Portland}.
The {n:waiter} brought us the wrong {n:dish}.
He was fined for parking on the {n:bridge}.
{s:Tourists} come here from all over {l:Europe}.
Can I pay by {n:card}?
She got a {n:job} as a {n:nurse}.
The view from the {n:tower} was wonderful.
I have an {n:appointment} with Dr. {p:Wilson} at three.
Let's meet outside the {n:theatre}.
My {n:major} is {n:economics}.
The {n:ship} is sailing towards {l:Alaska}.
He knows a lot about {s:insects}.
Don't swim beyond the {n:rope}.
What's the weather like in {l:Moscow}?
I bought this {n:shirt} at the {n:market}.
The {n:film} we saw last night was boring.
{p:Lisa} sent me an {n:email} about the {n:schedule}.
We need someone who understands {n:Russian}.
Your {n:suitcase} is too heavy.
A {n:truck} was blocking the {n:road}.
I'm a big fan of {p:Mozart}.
He climbed the {n:mountain} in spite of the {n:snow}.
Which way is the {n:beach}?
{l:Canada} is larger than {l:Japan}.
She was praised for her {n:courage}.
The {n:printer} is out of {n:paper}.
I can't tell a {n:frog} from a {n:toad}.
They say {p:Kevin} is going to quit.
Fasten your {n:seatbelt}, please.
This is my first visit to {l:Mexico}.
The {n:concert} begins at seven.
He earns his living as a {n:carpenter}.
We stayed at a cheap {n:inn} outside {l:Vienna}.
Is this {n:seat} taken?
I took a {n:taxi} because of the {n:rain}.
{p:Amy} is good at {n:physics}.
The word "{n:island}" has a silent letter.
Show me another {n:necklace}, please.
Our {n:school} has no {n:pool}.
He was mistaken for a {n:thief}.
The {s:students} are waiting for Professor {p:Clark}.
I joined the {n:photography} {n:club} in April.
How far is it from {l:Sydney} to {l:Melbourne}?
She drew a {n:map} on the back of an {n:envelope}.
A {n:rainbow} appeared over the {n:valley}.
You can't enter without a {n:permit}.
My {n:friend} {p:Eric} runs a {n:bakery}.
The {n:elevator} is out of order.
I read about it in a {n:magazine}.
We're going to {l:Egypt} next winter.
What kind of {n:music} do you like?
He threw a {n:stone} at the {n:crow}.
{n:English} is spoken here.
The {n:customer} complained about the {n:noise}.
I'll ask {p:Rachel} to drive us.
There used to be a {n:factory} on this {n:corner}.
She won a {n:medal} in {n:judo}.
Are these {s:gloves} on sale?
The {n:plane} for {l:Seoul} leaves from {n:gate} twelve.
I don't understand this {n:sentence}.
He sold his {n:motorcycle} to a {n:colleague}.
We pitched our {n:tent} below the {n:cliff}.
My name is {p:Taro}.
Is {n:golf} popular in {l:China}?
The {n:policeman} asked to see my {n:licence}.
I can't stand {s:crowds}.
She is reading {p:Shakespeare} for the first time.
The {n:shop} where I work sells {n:furniture}.
Let me introduce you to {p:Karen}.
They crossed the {n:desert} on a {n:camel}.
I have no {n:experience} with {s:horses}.
Our {n:office} is on the fifth {n:floor}.
Hurry up, or we'll miss the {n:ferry}.
He speaks {n:Italian} with a strong {n:accent}.
The people of {l:Ireland} were very kind to us.
What time does the {n:restaurant} open?
I lent my {n:calculator} to {p:Brian}.
{s:Dolphins} followed our {n:boat}.
She applied for a {n:scholarship}.
This {n:street} leads to the {n:harbour}.
Have you finished your {n:homework} yet?
I think {p:Tony} is right.
We waited until the {n:storm} had passed.
He dreams of becoming an {n:astronaut}.
The sign says "{n:Danger}".
I'm from {l:Texas}, but I live in {l:Tokyo} now.
Could you recommend a good {n:dentist}?
The {n:engine} is making a strange {n:sound}.
She sat between {p:Alan} and me.
There's a {n:mistake} on the {n:bill}.
I go fishing with my {n:uncle} off {l:Florida}.
{n:Baseball} bores me.
They are building a {n:stadium} next to the {n:university}.
He didn't even bring a {n:pencil}.
Tell me more about {l:Norway}.
The {n:moon} rose behind the {n:castle}.
I want to learn {n:Chinese} before I go.
Ms. {p:Green} is away on {n:business} this week.
You'd better consult a {n:lawyer}.
We took lots of {s:pictures} of the {n:waterfall}.
Her {n:speech} lasted only five minutes.
Is that a {n:hawk} or an {n:eagle}?
I drove past {p:Carol}'s {n:apartment}.
The {n:price} includes {n:tax}.
He left {l:Berlin} without telling anyone.
This {n:word} comes from {n:Latin}.
Somebody stole my {n:wallet} on the {n:tram}.
The {n:coach} made us run around the {n:field}.
I'd love to see {l:Venice} again.
What is a {n:comet}?
She's saving up for a {n:car}.
{p:Harry} doesn't believe in {s:ghosts}.
Hand in your {n:essay} by Friday.
We travelled across {l:Africa} by {n:jeep}.
The {n:clerk} who served me was very polite.
I got this {n:idea} from {p:Monica}.
Do you have a {n:room} with a {n:balcony}?
He is known as the {n:king} of {n:comedy}.
{l:New York} never sleeps.
I signed the {n:contract} without reading it.
The {n:festival} is held every August.
How do you say "{n:butterfly}" in {n:Japanese}?
She goes to a {n:yoga} {n:class} after work.
We cheered for {l:Argentina}.
His {n:explanation} made no sense.
I'm sorry, but {p:Philip} isn't here right now.
Many {s:shops} close early on Sundays.
The {n:fog} was so thick that we turned back.
Try not to lose the {n:password}.
He hit the {n:nail} with a {n:brick}.
They called him "{p:Rocky}" at school.
I need some {n:advice} about {n:insurance}.
The road to {l:Denver} is closed.
She asked the {n:driver} to slow down.
{p:Ellen}, this is my {n:roommate}, {p:Joe}.
There weren't any {s:stars} in the {n:sky}.
I'm thinking of taking up {n:pottery}.
Neither of us had seen a {n:volcano} before.
The {l:Hilton} is just around the {n:corner}.
He beat me at {n:poker} three times.
Why did you choose {n:biology}?
I'll be in {l:Singapore} until the tenth.
A {n:deer} jumped out in front of us.
She bought two {s:tickets} for the {n:opera}.
According to {p:Roger}, the {n:lecture} was cancelled.
This is a {n:gift} from {l:Thailand}.
I don't have enough {n:time} for {n:sport}.
We could see {l:Mount Fuji} from the {n:window}.
Mind the {n:step}!
Does anyone here know {n:Swahili}?
The {n:woman} whose {n:van} we hired lives in {l:Bristol}.
I can read {n:Greek}, but I can't write it.
Give my regards to {p:Clara} and her {n:family}.
We're out of {n:petrol}, and {l:Perth} is miles away.
An {n:owl} was staring down at us.
Is "{l:Springfield}" a real {n:town}?
He has been a {n:sailor} since he was sixteen.
I have nothing against {s:pigeons}.
Next stop, {l:Victoria}.
`;
