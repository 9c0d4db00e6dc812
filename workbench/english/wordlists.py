"""The open vocabulary, in base forms. `vocabulary.py` says how a word is looked up.

A verb that is not here ties a line to a value only if the puzzle itself makes it familiar.
"""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def forms(text: str) -> dict[str, str]:
    """From groups such as "go/went/gone", each later word and the first."""
    groups = (group.split("/") for group in text.split())
    return {form: first for first, *others in groups for form in others}


# Verbs of having, making and living in, which can take a whole line as their object.
HOLDING = words("""
    adopt book build buy captain carry cast choose command create design drive fly found get
    have hold inhabit keep make occupy own pick pilot purchase receive rent reserve ride ring
    run sail select take use wear win write""")

# Verbs that, between two people, say how they get on, and not that they share a line.
SOCIAL = words("""
    accompany admire adore assist call cherish date email enjoy fancy favor favour greet help
    hug interview invite join kiss know like love meet phone praise prefer recognise recognize
    support talk telephone thank treasure trust visit""")

# Verbs whose object may be a person on the same line: "the film stars Ida".
CASTING = words("""
    become book cast depict employ feature have hire honor honour portray profile request star""")

LIKING = words("like love enjoy adore prefer fancy favor favour eat drink")
NAMING = words("name call know title entitle christen dub nickname")

# Verbs that only place their subject.
PLACING = words("""
    appear be come dwell find go hang lie line live locate lodge moor park perch place position
    put queue rank reside seat set sit situate sleep stand station stay""")

VERBS = (
    HOLDING
    | SOCIAL
    | CASTING
    | PLACING
    | words("""
    accept access accommodate accrue accumulate accuse ace achieve acquire act adapt add address
    administer admit adorn advertise advise affiliate aim air alight allocate allot amass amount
    analyse analyze anchor animate announce answer apply appoint appraise appreciate apprehend
    approve arise arrange arrest arrive ascend ask assemble assess assign associate attach
    attain attend attract auction audition author average award babysit back bag bake balance
    bank base bat beach bear begin belong berth bestow bet bid bike bill bind bite blast blaze
    blend bless blog bloom blow board boast boil bond boost borrow bottle bounce bow bowl box
    braise brand brandish breed brew bring broadcast browse brush bundle burrow bury bus cage
    camp campaign canoe canvass cap capture care carve cash catalog catalogue catch categorize
    cater celebrate center centre certify chair champion chaperon chaperone charge chart charter
    chat check cheer chew chime chop choreograph christen circle cite claim class classify clean
    clear climb clock clone close clutch coach coat code cohost coin collect color colour combat
    commemorate commence commission commit commute compete compile complain complete compose
    comprise conceive concentrate concern conclude conduct configure connect conquer conserve
    consist construct consult consume contain continue contract contribute control convert
    convict cook coordinate correspond cost count cover cradle craft crash credit crest crew
    crochet crop cross crown cruise cultivate curate cure cut cycle dance deal debut decide
    decommission decorate dedicate defend deliver demonstrate depart deploy deposit derive
    descend describe designate destine detect develop devise devote devour diagnose die dig
    digitize dine dip direct discover discuss disguise dispatch dispense displace display
    dissect distil distill distinguish distribute dive do dock document don download draft drape
    draw dredge dress drift drill drink drizzle dub duel dunk dye earn eat edit educate elect
    elevate elope embark embellish embody embroider emerge emigrate emit enact enclose encounter
    end endorse endow engage engineer engrave enlist enrol enroll enter entertain entitle equip
    erect erupt escort establish estimate etch evolve examine excavate excel execute exercise
    exhibit exhume experience expire explore export extend extinguish extract fall farm fashion
    feast feed ferment ferry fetch field fight figure file fill film finalize finance finish
    fire fish fit fix flaunt flavor flavour fling flip float flow flower focus fold forage
    forecast forge form frame freeze frequent frost fry fuel fund furnish fuse gain gallop
    garden garner garnish gather generate glaze glide gobble golf govern grab grade graduate
    grant grasp graze grill grind grip groom gross grow guard guide gulp hail hammer hand handle
    happen harbor harvest hatch haul haunt head headline headquarter hear heat helm herd
    hibernate hike hit hoist hook host house hover hunt hurl ice identify illuminate illustrate
    immigrate impersonate implement import inaugurate include incorporate induct indulge infuse
    inherit initiate inject inoculate input inscribe inspect inspire install instruct insulate
    insure intern introduce invent invest investigate involve irrigate issue jog journey judge
    juggle jump kayak kick knit label lace laden land last launch lay layer lead leap learn
    lease lecture let level liberate license lift light link list listen litigate load lock log
    loot lug lunch magnify maintain major man manage manipulate manufacture map march marinate
    mark market marry master match mate max measure memorize mend mentor migrate mill mine mint
    mix model mold monitor mould mount move mow munch name narrate navigate nest net nibble
    nickname nominate notch note number nurse nurture observe obtain occur offer officiate open
    operate opt orbit orchestrate order organise organize originate outfit overhaul oversee pack
    package paddle paint pair parade participate partner patent patrol patronize pay pedal pen
    perform pertain photograph pickle pin pinpoint pioneer pitch plant plate play pledge plot
    pluck plunder poach polish pollinate pose possess post pot pour power practice practise
    preach premiere prepare prescribe present preside press price print process procure produce
    program promote prompt propose prosecute prospect protect provide prune publish pull pursue
    push qualify quote race rack raft raid raise ramble rappel rate reach read reap rear rebuild
    recite recognise recognize recommend record recount recover recruit recycle redecorate
    redeem reel reenact refer referee refurbish regard register rehabilitate rehearse reign
    reinforce relate relax release relish relocate remain remodel renew renovate reopen repaint
    repair report represent reprint require rescue research rest restock restore retail retain
    retell retire retrieve reveal review revise revolve rise roam roast rob roll roost root row
    rule salvage sample sandwich save savor savour scale scan scavenge schedule scoop score
    scout screen scrub sculpt seal search season secure see seed sentence sequence serve service
    settle sew shade shake shape sharpen shear shelter shelve shine ship shoot shop show
    showcase shrug shut shuttle sight sign simmer sing sink sip size skate sketch ski skin
    skipper skydive slate slay slice slide slurp smoke smuggle snack snag snap snare snorkel
    soak soar solve sort sound source sow span spar spawn speak spearhead specialise specialize
    speed spell spin spit splash sponsor sport spot spray sprint sprout stack staff stage stain
    stake stamp start stash state steam steer stir stitch stock stop store strand stream stretch
    strike string stroll strum study stuff style submit subscribe suffer suggest summit summon
    supervise supply surf surface survey sustain swear sweep swim swing symbolize synthesize
    tackle tag tailor tally tame tap tape target taste tattoo teach team tear tee televise tell
    tend test tether theme throw tie tile time tip title toast toll top toss total touch tour
    tout tow trace track train transcribe transfer translate transmit transport trap travel
    traverse treat trek trim trot tuck tug tune turn tutor type uncover undergo undertake
    unearth unleash unlock unveil upgrade upload utilise utilize vacation vacuum value vend
    venture verify view voice volunteer vote voyage wager wait wake walk wander ward wash watch
    water wave weave wed weigh weld whip whisk whittle wield wind wire withdraw witness work
    wrap wrestle yield""")
)

# Verbs after which the subject may no longer, or not yet, have the thing: "Ida sold the fig".
WANTING = words("need plan seek want")
PARTING = WANTING | words("""
    bequeath bin burn cede crush demolish donate drop exchange flog give junk kill leave lend
    loan lose mail offload pass pawn poison resell return ruin sell send share shatter shed
    shred smash spare spend spill spoil steal swap torch trade trash try waste wreck""")

# Verbs that fall short of having, and the columns for which each is the natural tie.
PASSING = {
    verb: words(columns)
    for verbs, columns in (
        (
            "depart head journey move relocate tour travel visit walk",
            "airport capital city continent country destination holiday hometown island location "
            "museum origin park place port region resort state street town transport trip vacation "
            "vehicle venue",
        ),
        (
            "hear observe see spot watch witness",
            "animal band bird channel film movie planet play program programme show song sport",
        ),
        ("ask chat discuss know talk tell", "language subject theme topic"),
        ("fight kick release throw toss", "album ball bull event film horse opponent song sport"),
        ("accuse bite bury complain crash cure total", "ailment complaint crime disease illness"),
        ("aim apply bid hand offer retire search shop wait", ""),
    )
    for verb in verbs.split()
}
LIKENESSES = words("drawing image memory model painting photo photograph picture portrait sketch")

# Words that deny, reverse or put off a tie. Only a column's own name makes them safe.
CONTRARY = words("""
    abandon abhor abjure abominate absence absent abstain abstainer abstention afraid against
    allergic allergy alternative anathema anti antipathy aspire averse aversion avoid await balk
    ban banish bar begrudge bereft boycott break bypass cancel cease chuck condemn confiscate
    contempt covet crave cringe critic criticise criticize decline decry demur deny deplore
    deprive deride desire desist despise destroy detest devoid disagree disappoint disapprove
    discard disdain disgust disinterest dislike dismiss disown dispose disqualify distaste
    distrust ditch divert dodge dread dream dump elsewhere embargo enemy envious envy escape
    eschew evade evict ex exclude execrate exempt exile expel fail fake false fear flee flinch
    foe forbid forego forfeit forget forgo former forsake forswear free frighten frown gag
    grudge hanker hate hatred hesitate hope horror hostile ignore imaginary imitation incapable
    incorrect incorrectly indifferent ineligible intend intolerance intolerant jealous jettison
    kein keine lack lament lieu loath loathe misplace miss mistake mock moratorium mourn nae nah
    nary naught nauseate neglect nein nicht nightmare nil nix non nope omit opponent oppose
    outgrow overlook phobe phobia phobic postpone pretend prevent prohibit pseudo quit rebuff
    recoil refrain refuse regret reject relinquish reluctant remove renounce repel replica
    repossess repudiate repulse reschedule resent resist retch revolt rid ridicule sans scare
    sceptic scoff scorn scrap shirk shun shy sick sidestep skeptic skip sneer snub spurn
    squander stranger substitute surrender taboo terrify tired unable unavailable unhappy untrue
    unwilling vacate veto waive wary weary wince wish withhold withstand wrong wrongly yearn
    zilch""")

# These name the same column as each other: in a column of fears, "is scared of" is the tie.
AVERSIONS = words("""
    afraid allergic allergy aversion avoid despise detest dislike dread fear frighten hate
    intolerance intolerant loathe phobia phobic scare terrify""")

# Before "of" and a number, these make it a limit and not the value.
LIMITS = words("""
    average ballpark excess factor fraction maximum minimum multiple neighborhood neighbourhood
    north order range region short south square upward vicinity""")

# Adjectives that tie when a preposition follows: "fond of", and not "short of".
ATTACHED = words("""
    available big charge crazy due famous fluent fond full good guilty heavy indigenous
    interested keen loyal mad partial passionate proud ready resident responsible rich skilled
    worth""")

WHEN = words("in on at during")
FRACTIONS = words("quarter couple dozen fraction")
PARTS = FRACTIONS | words("full whole")

# Prepositions that tie only where there is no row, and the puzzle makes a habit of them.
LOOSE_LINKS = words("across against along around near off outside over through under")

# A column so named says where each line is, so that "near" or "under" a value is that value.
WHEREABOUTS = words("""
    airport area base bay beach birthplace building city country county district
    harbor harbour hideout hometown island lake landmark location neighborhood neighbourhood
    origin park place port region river road site spot state street town trail village
    whereabouts""")

# Words that leave a fact in doubt.
HEDGES = words("""
    allege allegedly almost apparently approx approximately around assume believe circa consider
    could deserve doubt eventually expect feel formerly guess hardly idk imagine ish jk likely
    lol look maybe mayhap might mostly nearly necessarily occasionally often once ought
    perchance perhaps ponder possible possibly potential presumably previously probable probably
    promise purport rarely reckon reportedly repute roughly rumor rumour said say scarcely seem
    seldom shall should sometimes soon suppose supposedly suspect think tomorrow typically
    uncertain unlikely unsure usually wonder would yesterday""")

# Those of them that a story can make its own way to tie: "looks like", "was once".
SOFT_HEDGES = words("expect feel look often once say should usually")

# Those of the contrary words that never tie, whatever the story.
DENIALS = AVERSIONS | words("""
    absence absent alternative deny devoid ex exclude fail fake false former imaginary incapable
    incorrect incorrectly kein keine lack lieu nae nah nary naught nein nicht nil nix non nope
    pretend refuse sans unable untrue unwilling wrong wrongly zilch""")

# Words that relate two lines in a way that no grid defines.
RELATING = words("""
    abut across adjoin alongside approach beat bettered beyond border chase copy defeat diagonal
    diagonally exceed face facing flank follow halfway midway nearby onward onwards opposite
    outbid outdo outearn outlast outlive outnumber outrank outrun outscore outspend outweigh
    overtake past postdate precede predate replace resemble similar subsequent succeed surpass
    surround toward towards trail upwards""")

# Somebody other than the one whom they are said of: "Ida's brother".
THIRD_PARTIES = words("""
    acquaintance admirer ally ancestor apprentice assistant associate aunt auntie baby beau
    bestie boss boyfriend bride brother buddy child chum classmate colleague companion
    competitor cousin coworker dad daddy daughter descendant double employee employer father
    fiance fiancee flatmate follower frenemy friend girlfriend godchild godfather godmother
    godson grandad grandchild granddad granddaughter grandfather grandma grandmother grandpa
    grandparent grandson granny groom guest heir helper housemate hubby husband kid kin landlady
    landlord lodger mate mentor mom mommy mother mum nan nemesis nephew niece pal parent partner
    predecessor protege relation relative rival roommate sibling sidekick sister son spouse
    stepbrother stepdaughter stepfather stepmother stepsister stepson successor sweetheart
    sweetie teammate triplet twin uncle visitor widow widower wife""")
FOLLOWINGS = words("clan crew entourage family gang household retinue staff")
# Whom a doctor, a teacher or a lawyer has on their own line.
CHARGES = words("client customer passenger patient pupil student tenant trainee")
CHILDREN = words("baby child daughter kid son")
PARENTS = words("dad father mom mother mum parent")

# What a person is: a column so named holds descriptions of people.
ROLES = words("career citizenship job nationality occupation profession role vocation")

GENDERED = words("boy female gentleman girl guy lady lass lad male man woman")

PEOPLE = (
    GENDERED
    | THIRD_PARTIES
    | words("""
    accountant actor actress addict adult aficionado agent ambassador applicant architect artist
    astronaut astronomer athlete attendee attorney author barber bidder bowler buff butcher
    butler cadet camper candidate captain carpenter cashier champion chap character chauffeur
    chef citizen clerk client coach comedian conductor connoisseur contestant cook customer
    cyclist dentist detective devotee diner diplomat director doctor engineer enthusiast entrant
    expert fan fanatic fellow flier graduate hero historian hobbyist holder host individual
    inhabitant instructor inventor journalist judge king knight lawyer librarian magician maid
    mayor mechanic member musician native nurse occupant officer operator participant passenger
    patient patron person physician pilot pirate plumber poet politician president professor
    prospector pupil queen resident sailor scientist secretary senator servant skipper soldier
    specialist spy student superhero surgeon suspect tailor teen teenager tenant tourist vet
    victim volunteer witness""")
)

# Nouns for any line of a row, and for its number.
PLACES = words("door line location number place position rank ranking seat slot space spot step")

NOUNS = words("""
    accessory account acreage activity ad address admission adoption adventure affiliation
    afternoon age agency ailment aircraft airline airport aisle album alias allergen allowance
    alloy altitude amount amplifier animal anniversary answer antique apartment app apparel
    appearance appetizer appliance appointment apron aquarium area arena armor armour
    arrangement arrival art article artifact artwork assignment attendance attire attraction
    audience audition autograph automobile avenue backpack badge bagel bakery ball ballad
    balloon band bank banner barge barn barrel basket batch bath bay beach beard bed bedroom
    beer bell belt bench berth beverage bicycle bike billboard binder bird birth birthday
    birthplace biscuit blanket blazer blender block blossom blouse boat body bonus booklet boot
    booth borough boulevard bouquet boutique bowl bracelet branch bread break breakfast breed
    bridge brooch brush bucket budget building bunch bundle bungalow burger business cab cabin
    cabinet cafe cage cake camera camp campus can candle candy canine canvas capacity cape
    capital car caravan card cargo carpet carriage cart carton case cash castle cat category
    cave cell cereal ceremony certificate chain chair chamber channel chapter charity charm
    cheese chocolate chore church cigar cigarette circuit city classroom clinic cloak clock
    clothes clothing club coast coat cocktail coffee coin collar collection college colony
    column comet comic commercial company competition computer concentration concert condition
    condo conference constellation container contest continent cookie corner costume cottage
    country county course court cove crate cream creature creek crew crime crop crown cuisine
    culture cup cupcake curriculum dance day deadline debut decade deck decoration degree
    delivery department departure depth desert desk dessert destination device diagnosis
    diameter diet dinner diploma discipline discount disease dish dishwasher dissertation
    distance district division dog doll dormitory dose drawing dress drug drum dryer duration
    duty dwelling earring edition education egg election element elevation emblem employment
    engine engraving ensemble entree entry envelope episode equipment era essay estate evening
    event exam excursion exhibit exhibition expedition extract eye fabric face facility factory
    fair family fare farm feather fee fence ferry festival fiction figurine file filling filter
    finish firm flag flask flat flavor flavour fleet flight floor focus folder font food
    footwear forest form formation fossil fountain frame freezer frosting fruit fuel fur
    furniture gadget galaxy gallery game garage garment gate gear gem gemstone genre getaway
    gift glass glove goal gold goods gown grade grain graph group grove guild guitar gym habitat
    hair hall handbag harbor harbour harness hat headquarters heater height helmet herb heritage
    highway hill hobby holiday home homeland hometown hood horn horse hospital hotel hull hut
    icing icon illness image income industry ingredient injury ink inn insect instrument
    insurance internship interview invention island item jacket jam jar jersey jet jewel
    jewellery jewelry journal journey jug juice jumper kennel key keyboard kind kingdom kit
    kitchen kite kitten lab label ladder lake lamp landmark lane language lantern lap laptop
    lawn leaf league lease leash lecture leg length lens lesson letter level library licence lid
    lifespan lighthouse limit liner literature locker lodge logo lot luggage lunch luncheon
    machine magazine magnitude manor mansion manuscript map marathon marina market mascot mask
    match material mattress meadow meal meat medal medallion medication medicine meeting melody
    membership memory menu message metal method mileage mine mineral mission mixer model money
    month monument moon morning motel motif motorbike motorcycle motto mountain movie mower mug
    mural museum music nation necklace neighborhood neighbourhood nest network newspaper
    nickname notebook novel nursery object ocean office opera option orbit orchard orchestra
    order organism organization origin ornament outback outcome outcrop outfit outhouse outing
    outlet outlook outpost output outrigger outskirts oven pack package pad page painting palace
    panel pants paper parcel park part party passport pastime pastry patch path pattern pavilion
    payment peak pen pencil pendant performance perfume period pet phone photo piano picture pie
    piece pier pillow pin pizza plane planet plant plaque plate platform play plaza plot podcast
    poem point policy pond pool population porch port portrait poster pot powder practice
    preference premiere premium presentation print printer prison prize processor product
    production programme project property proposal province pudding pump puppy purse puzzle
    quantity quarry quest quilt race rack radio raft rally ranch range rate rating reading
    receipt recipe recital record recording reef refuge regimen region registration rehearsal
    release remedy rental report republic reservation reserve residence resort restaurant result
    retreat revenue ribbon ride ridge rifle rink ritual river road robe robot rocket roof room
    rope round route routine rug saddle sail salad salary sale sample sanctuary sandwich
    satellite sauce saucer scale scarf scene scent scholarship school scoop scooter screen
    script sculpture sea season section sector seed selection semester seminar sentence series
    serving session set settlement shade shape shawl shelf shift ship shipment shirt shoe shop
    shore shorts shot show sighting sign signal site sketch skill skirt sleeve slice slogan
    smoothie snack sock soda sofa solo song sort soundtrack soup speciality specialty species
    specimen speech spice sponsor sport spread squad stable stadium stage stall stamp star state
    station statue sticker stone store storey storm story stream street strength stripe studio
    style subject submarine submission subscription suburb suit suitcase suite summit supper
    supplement surgery surname sweater sword symbol syrup system table tablet tag tail talent
    tank tapestry task tattoo tavern taxi tea team telescope temperature temple tent term
    terminal terrace terrier territory test textbook theater theatre theme thesis thing thread
    throne ticket tie tier tile title toaster token tomb tool topic topping torch tour
    tournament towel tower town toy track tractor trailer train tray treatment tree trial tribe
    trick trim trip troop trophy trousers truck trunk tube tune tunnel turf turn tutorial type
    umbrella uniform unit university valley van variant variety vase vault vegetable vehicle
    veil venture venue verse version vessel vest video villa village vineyard vintage violin
    volume voyage wage wagon wall wallet wand ward warehouse warranty washer watch waterfall
    weapon weather website wedding week weekend weight wheel width wig window wine wing wingspan
    wood word workout workshop world wreath wreck yacht yard year zone zoo""")

ADJECTIVES = words("""
    actual ancient annual annually assorted authentic available average beautiful beloved best
    big brand bright busy certain cheap cheaply chosen classic cold combined cosy cozy crazy
    current custom daily dark deep delicious distinct domestic due early elegant exact expensive
    famous fast favorite favourite final fine fluent fond fresh freshly full good grand great
    guilty happy heavy high highly homemade hot hourly huge indigenous individual interested
    keen large little local long loud lovely low loyal lucky mad main many maximum modern
    monthly national natural new newly nice nightly official old overall own pale partial
    particular passionate personal plain popular preferred pretty primary prime private
    professional proud pure quarterly quickly rare ready real recently regular resident
    responsible rich ripe scenic secret shiny short signature single skilled slowly small smart
    solo special specific strong super sweet tall thick tiny traditional unique usual various
    very warm weekly whole wide wild wooden worth yearly young""")

ADVERBS = words("""
    actually already also always certainly clearly currently definitely finally happily indeed
    now only originally proudly really regularly still successfully surely ultimately""")

# Each irregular form, and its base.
IRREGULAR = forms("""
    arise/arose/arisen be/am/is/are/was/were/been/being bear/bore/born/borne beat/beaten
    become/became begin/began/begun bind/bound bite/bit/bitten blow/blew/blown
    break/broke/broken breed/bred bring/brought build/built burn/burnt buy/bought catch/caught
    choose/chose/chosen come/came deal/dealt dig/dug dive/dove do/did/does/done draw/drew/drawn
    dream/dreamt drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen
    feed/fed feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown
    forbid/forbade/forbidden forget/forgot/forgotten forgo/forwent/forgone
    forsake/forsook/forsaken freeze/froze/frozen get/got/gotten give/gave/given
    go/went/gone/goes grind/ground grow/grew/grown hang/hung have/has/had hear/heard
    hide/hid/hidden hold/held keep/kept know/knew/known lay/laid lead/led leap/leapt
    learn/learnt leave/left lend/lent lie/lying light/lit lose/lost make/made meet/met
    mistake/mistook/mistaken outdo/outdid/outdone outrun/outran outspend/outspent
    oversee/oversaw/overseen overtake/overtook/overtaken pay/paid rebuild/rebuilt resell/resold
    ride/rode/ridden ring/rang/rung rise/rose/risen run/ran say/said see/saw/seen seek/sought
    sell/sold send/sent sew/sewn shine/shone shoot/shot show/shown sing/sang/sung sink/sank/sunk
    sit/sat slay/slew/slain sleep/slept slide/slid sow/sown speak/spoke/spoken speed/sped
    spell/spelt spend/spent spin/spun spit/spat stand/stood steal/stole/stolen strike/struck
    string/strung sweep/swept swim/swam/swum swing/swung take/took/taken teach/taught tell/told
    think/thought throw/threw/thrown undergo/underwent/undergone undertake/undertook/undertaken
    wake/woke/woken wear/wore/worn weave/wove/woven win/won withdraw/withdrew/withdrawn
    write/wrote/written""")
IRREGULAR_PLURALS = {
    "people": "person",
    "children": "child",
    "men": "man",
    "women": "woman",
    "gentlemen": "gentleman",
    "mice": "mouse",
    "geese": "goose",
    "feet": "foot",
    "teeth": "tooth",
    "oxen": "ox",
    "cacti": "cactus",
    "shelves": "shelf",
}
UNCHANGING = words("beat bet bid broadcast cast cost cut fit hit put read set shed wed")

# A verb and a particle that together still tie.
PHRASAL = words("""
    base_out blast_off break_down break_out bring_along bring_back bring_up carry_out check_out
    close_down come_out come_up date_back depart_out dig_up dive_down dream_up dress_up drop_off
    eat_out end_up finish_up fly_out get_away get_up go_down go_out grow_up hang_out head_off
    head_out head_up hold_up kick_off leave_out lift_off line_up look_after make_it make_off
    make_out make_up max_out move_out name_after open_up operate_out pair_up pass_away pay_out
    pick_out pick_up print_out put_out put_up rack_up rent_out ring_up sail_out sell_out
    send_out serve_up set_off set_out set_up settle_down ship_out show_up shut_down sign_out
    sign_up sit_down start_off start_out take_along take_off take_out take_up team_up tee_off
    think_up top_out touch_down try_out turn_up wake_up wash_up wind_up work_out write_down""")

# A verb and a particle that together let the thing go.
REVERSING = words("""
    back_away back_off back_out blow_off blow_up bow_out brush_off call_off cast_away cast_out
    check_off count_out cross_off cross_out cut_back cut_down cut_off cut_out do_away feed_up
    go_off hand_back hand_out hand_over hold_back hold_off hold_out keep_away keep_off keep_out
    kick_out lay_off let_down lock_out opt_out pour_away pour_out pull_out push_away put_away
    put_down put_off rule_out run_away run_out shake_off shoot_down shrug_off shut_out sit_out
    stand_down stay_away stay_off stay_out steer_away strike_off strike_out swear_off take_back
    tear_down tear_up throw_away throw_back throw_out throw_up tip_away toss_away toss_out
    turn_away turn_back turn_down turn_off use_up walk_away walk_out ward_off wave_away wave_off
    write_off""")

# Each name for a people, and its country.
COUNTRIES = forms("""
    america/american/usa britain/british/brit/briton england/english/englishman/englishwoman
    scotland/scottish/scot/scots/scotsman/scotswoman wales/welsh/welshman/welshwoman
    ireland/irish/irishman/irishwoman france/french/frenchman/frenchwoman germany/german
    netherlands/dutch/dutchman/dutchwoman denmark/danish/dane sweden/swedish/swede
    norway/norwegian finland/finnish/finn iceland/icelandic/icelander poland/polish/pole
    spain/spanish/spaniard portugal/portuguese italy/italian greece/greek turkey/turkish/turk
    switzerland/swiss austria/austrian belgium/belgian russia/russian ukraine/ukrainian
    croatia/croatian/croat serbia/serbian/serb slovakia/slovakian/slovak slovenia/slovenian/slovene
    hungary/hungarian china/chinese japan/japanese korea/korean india/indian thailand/thai
    nepal/nepalese/nepali philippines/filipino/filipina australia/australian/aussie
    canada/canadian mexico/mexican brazil/brazilian argentina/argentinian/argentine
    egypt/egyptian kenya/kenyan nigeria/nigerian""")
