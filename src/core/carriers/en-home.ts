/** Model-written carriers about home, family, food and feelings. See en.ts for the notation. */
export const EN_HOME_CARRIERS: string = `
{p:Tom} put the {n:book} on the {n:table}.
Where did you leave my {n:umbrella}?
The {n:soup} is too hot to eat.
I have never seen such a big {n:dog}.
Please don't touch the {n:stove}.
My {n:sister} is afraid of {s:spiders}.
Is there any {n:milk} left in the {n:fridge}?
{p:Mary} gave her {n:brother} a {n:watch} for his {n:birthday}.
We ran out of {n:sugar} this morning.
That {n:chair} belongs to {p:Helen}.
Could you pass me the {n:salt}?
I don't like {n:cheese} very much.
The {n:cat} is sleeping under the {n:bed}.
{s:Apples} are cheap at this time of year.
He washed his {s:hands} with {n:soap}.
What a beautiful {n:garden} you have!
She cut the {n:bread} with a {n:knife}.
{p:Ken}'s {n:mother} makes wonderful {n:curry}.
Who broke the {n:window}?
There is a {n:hole} in your {n:sock}.
I prefer {n:tea} to {n:coffee}.
Turn off the {n:radio} before you go out.
My {n:grandfather} was born in {l:Spain}.
The {n:baby} cried all night.
Have you ever eaten {n:octopus}?
This {n:cake} tastes of {n:lemon}.
{p:Anna} has a {n:piano} lesson on Mondays.
Don't forget to water the {s:flowers}.
I found an old {n:letter} behind the {n:mirror}.
Our {n:roof} leaks whenever it rains.
How much {n:butter} do we need?
His {n:uncle} keeps {s:bees}.
{n:Rice} goes well with {n:fish}.
She was wearing a green {n:hat}.
Let's invite {p:Paul} to {n:dinner}.
I can't sleep without a {n:pillow}.
The {n:key} that I lost was in my {n:pocket}.
Would you like some more {n:wine}?
They named their {n:daughter} {p:Emily}.
This isn't my {n:towel}.
Put the {s:eggs} into the {n:bowl} one by one.
The smell of {n:smoke} woke me up.
{p:George} is allergic to {s:peanuts}.
Why is the {n:door} open?
I'm knitting a {n:sweater} for {p:Lucy}.
We keep the {n:ladder} beside the {n:shed}.
Neither {p:Jim} nor his {n:wife} can cook.
A {n:mouse} ran across the {n:floor}.
My favourite {n:fruit} is the {n:peach}.
Take this {n:medicine} after every {n:meal}.
He fell asleep in front of the {n:television}.
Whose {n:bicycle} is that?
The {s:children} are playing with a {n:ball}.
I wish I had a bigger {n:kitchen}.
{n:Honey} is good for a sore {n:throat}.
She hung the {n:picture} above the {n:sofa}.
Did {p:Susan} say anything about the {n:wedding}?
You should throw away those {s:shoes}.
It looks like a {n:mushroom}, but I'm not sure.
Our {n:neighbour} comes from {l:Brazil}.
I spilled {n:juice} on the {n:carpet}.
The {n:clock} in the {n:hall} has stopped again.
Nobody in my {n:family} plays the {n:violin}.
{p:Bob}, come and help me with this {n:box}.
Add a little {n:pepper} and stir well.
She takes after her {n:aunt}.
I've had a {n:headache} since yesterday.
Is this {n:ring} made of {n:gold}?
He built a {n:fence} around the {n:pond}.
There are no {s:towels} in the {n:bathroom}.
My {n:son} wants to be a {n:pilot}.
We had {n:pizza} for {n:lunch}.
The {n:dog}'s {n:tail} is short and white.
I miss {p:Grace} very much.
Be careful with the {s:scissors}.
{n:Love} cannot be bought with {n:money}.
She filled the {n:bottle} with {n:water}.
What is this {n:button} for?
I borrowed a {n:hammer} from {p:Frank}.
The {s:leaves} have begun to turn red.
He never wears a {n:tie}.
Do you know how to make {n:jam}?
A {n:bird} has built its {n:nest} in our {n:chimney}.
{p:Kate} and I grew up together in {l:Boston}.
Keep the {s:matches} away from the {n:baby}.
My {n:father} gave up {n:tobacco} last spring.
This {n:blanket} is warmer than that one.
I dreamed about a {n:whale} last night.
Thank you for the lovely {n:present}.
She couldn't hide her {n:anger}.
The {n:onion} made my {s:eyes} water.
Has anyone fed the {n:rabbit}?
We painted the {n:wall} light blue.
{p:Peter} is taller than {p:John}.
I use {n:oil} instead of {n:butter}.
The {n:lamp} fell off the {n:shelf}.
He treats me like a {n:child}.
Why don't we plant some {s:tomatoes}?
I'm tired of {n:housework}.
Her {n:voice} reminds me of {p:Julia}.
You have {n:mud} all over your {s:boots}.
One {n:spoon} is missing.
We sat around the {n:fire} and sang.
{p:Alice} lives with her {n:cousin} near {l:Oxford}.
I'd rather have {n:chicken} than {n:beef}.
Open the {n:curtain} a little, will you?
The {n:vase} my {n:mother} loved is broken.
He collects old {s:stamps}.
How long should I boil the {n:corn}?
There's nothing but {n:ice} in the {n:freezer}.
She tied the {n:parcel} with a {n:ribbon}.
{s:Cats} don't like getting wet.
I owe everything to my {n:grandmother}.
Is {p:David} still angry with me?
My {n:tooth} hurts when I drink something cold.
They bought a small {n:house} by the {n:lake}.
Never leave a {n:candle} burning.
This is the {n:dress} I told you about.
The {n:chocolate} melted in my {n:bag}.
I made a {n:strawberry} {n:pie} today.
He is proud of his {n:beard}.
We talked about {n:marriage} until midnight.
{p:Nancy} doesn't eat {n:meat}.
Can I use your {n:comb}?
The {n:drawer} is full of {s:buttons}.
Something is moving inside the {n:basket}.
I was bitten by a {n:mosquito}.
Her {n:husband} snores like a {n:bear}.
Wipe your {s:feet} on the {n:mat}.
I didn't know that {p:Mike} had a {n:twin}.
{n:Breakfast} is ready!
She keeps a {n:diary} in {n:French}.
All I want is a hot {n:bath}.
The {n:kettle} is boiling over.
How many {s:potatoes} shall I peel?
He hid the {n:coin} between two {s:books}.
My {n:niece} calls her {n:doll} "{p:Molly}".
We have no {n:electricity} tonight.
I'll bring {n:salad}, and you bring {n:beer}.
A {n:spider} was hanging from the {n:ceiling}.
{p:Henry}'s {n:room} is always a mess.
It's not a {n:toy}, so put it down.
She burst into tears at the sight of the {n:photograph}.
Do you take {n:cream} in your {n:coffee}?
The {n:rose} has a sweet {n:scent}.
I gave the {n:bone} to the {n:puppy}.
He has been in bed with a {n:fever} for three days.
These {s:grapes} are sour.
You look just like {p:Daniel}.
Mix the {n:flour} and the {n:yeast} together.
I need a new {n:toothbrush}.
The {n:wind} blew the {n:laundry} over the {n:hedge}.
{p:Sarah} got a {n:postcard} from {l:Italy}.
What did you do with the {n:receipt}?
We can't afford a {n:dishwasher}.
{n:Happiness} is a quiet Sunday at home.
She sewed a {n:patch} onto my {n:jacket}.
Even {p:Ben} laughed at the {n:joke}.
I like everything except {n:celery}.
The {n:pipe} beneath the {n:sink} is blocked.
He asked me whether I had a {n:lighter}.
If you see {p:Laura}, say hello for me.
This {n:melon} isn't ripe yet.
My {s:parents} moved to {l:Canada} years ago.
Stop pulling the {n:horse}'s {n:mane}!
I always carry a {n:handkerchief}.
There was a {n:snake} among the {s:weeds}.
She is as busy as a {n:bee}.
Which {n:cup} is yours?
He leaned the {n:broom} against the {n:gate}.
We're having a {n:party} for {p:Oliver} on Friday.
I'm not used to {n:garlic}.
The {n:goldfish} died while we were away.
Good night, {p:Emma}.
She felt no {n:fear} at all.
Both of my {s:brothers} wear {s:glasses}.
A good {n:mattress} lasts ten years.
I can smell {n:gas}.
Don't sit on the {n:cushion}; it's wet.
He proposed to {p:Diana} during the {n:picnic}.
That was the best {n:steak} I've ever had.
Where does this {n:plate} go?
My {n:hair} is getting too long.
{p:Sam} taught me how to play {n:chess}.
The {n:tree} in our {n:yard} is older than the {n:house}.
I forgot to buy {n:vinegar}.
She wrapped a {n:scarf} around her {n:neck}.
Is {n:yogurt} really good for you?
They quarrelled over a {n:trifle}.
Let the {n:dough} rest for an hour.
I heard {p:Jack} singing in the {n:shower}.
Every {n:family} has its {s:secrets}.
He came home without his {n:coat}.
The {s:dishes} won't wash themselves.
Oh no, I've burnt the {n:toast}!
She has a lot of {n:patience} with {s:animals}.
It was {p:Linda} who found the {n:kitten}.
I'd like a glass of {n:lemonade}.
His only {n:hobby} is {n:gardening}.
We spent the summer at {p:Martha}'s {n:farm}.
Guess what {p:Olivia} found under the {n:rug}.
I'd never trade my {n:hammock} for anything.
Isn't that {p:Victor}'s {n:scooter}?
The {n:pumpkin} we grew weighs more than I do.
Just a little {n:mustard}, thanks.
She whispered something to {p:Nora} and left.
{s:Pancakes} again?
Whatever you do, don't wake {p:Arthur}.
He mended the {n:net} with a piece of {n:wire}.
Without {n:hope}, we would have given up long ago.
`;
