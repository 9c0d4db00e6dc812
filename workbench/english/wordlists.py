"""The open vocabulary, in base forms. `vocabulary.py` says how a word is looked up.

A verb that is not here ties a line to a value only if the puzzle itself makes it familiar.
"""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Verbs of having, making and living in, which can take a whole line as their object.
HOLDING = words("""
    adopt book build buy captain carry cast choose command create design drive fly found get have
    hold inhabit keep make occupy own pick pilot purchase receive rent reserve ride ring run sail
    select take use wear win write""")

# Verbs that, between two people, say how they get on, and not that they share a line.
SOCIAL = words("""
    accompany admire adore assist call cherish date enjoy fancy favor favour greet help hug
    interview invite join kiss know like love marry meet prefer see support talk thank treasure
    trust visit watch wed""")

# Verbs whose object may be a person on the same line: "the film stars Ida".
CASTING = words("""
    become book cast depict employ feature hire honor honour portray profile request star""")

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
    access accommodate accumulate achieve acquire act add address administer advertise advise
    aim air allocate allot amass analyse analyze anchor animate announce answer apply appoint
    appraise appreciate apprehend approve arrange arrest arrive ask assemble assess assign
    associate attach attain attend attract auction audition author award babysit back bag bake
    balance bank base bat bear begin belong bet bid bike bill bind blend bloom blow board borrow boast
    boil bottle bowl box brand breed brew bring broadcast browse brush burn bury bus cage camp
    campaign canoe cap capture care carve catalog catalogue catch categorize cater celebrate
    center centre certify chair champion chaperone charge chart charter chat check cheer chew
    chime christen circle cite claim class classify clean clear climb clock close coach coat code
    coin collect color colour combat commemorate commence commission commit commute compete
    compile complete compose comprise concentrate concern conclude conduct configure connect
    consist construct consult consume contain contract contribute control convict cook coordinate
    correspond cost count cover craft credit crew crochet cross crown cruise cultivate curate cure
    cut cycle dance deal debut decide decorate dedicate defend deliver demonstrate depart deploy
    deposit derive describe designate destine detect develop devise devote devour diagnose die dig
    dine direct discover discuss dispatch display distil distill distribute dive do dock document
    don download draft draw dress drill drink dub dye earn eat edit educate elect embark embroider
    emigrate emit end endorse engage engineer engrave enlist enrol enroll enter entertain entitle
    equip erect erupt escort establish estimate examine excavate excel execute exercise exhibit
    experience explore export extend extract farm fashion feed fetch field fight figure file fill
    film finance finish fire fish fit fix flavor flavour float flow flower focus fold forge form
    frame frequent frost fry fuel fund furnish gain garden garner garnish gather generate glaze
    golf govern grab grade graduate grant graze grill groom gross grow guard guide hail hand handle
    happen harvest hatch haul head headline headquarter hear heat herd hike hit host house hunt ice
    identify illustrate import include indulge inherit inscribe inspect inspire install instruct
    insure introduce invent invest investigate involve issue jog journey judge juggle jump kayak
    kick knit label land last launch lay lead leap learn lease lecture license lift light link list
    listen load log maintain major man manage manufacture map march mark market master match mate
    measure mend mentor migrate mine mint mix model monitor mount move mow munch name narrate
    navigate nest net nibble nickname nominate notch note number nurse observe obtain occur offer
    officiate open operate opt orbit order organise organize originate oversee pack package paddle
    paint pair participate partner patent patrol patronize pay pen perform photograph pin pitch
    plant play pledge plot polish pose possess post pot pour power practice practise preach
    premiere prepare prescribe present preside press price print process produce program promote
    propose protect provide publish pull pursue quote race raise rate reach read rear recite
    recognise recognize recommend record recover recruit refer referee register rehearse relate
    relax release relish relocate remain remodel renovate repair report represent require rescue
    research rest restore retail retain retire retrieve review rise roast roll root row sample
    save savor savour scale scan schedule score scout screen sculpt search season secure seed
    sentence sequence serve service settle sew shade shape shelter shine ship shoot shop show
    sight sign sing sip size skate sketch ski skydive slate slice smoke snack snap snorkel solve
    sound source sow span spawn speak specialise specialize speed spell spin sponsor sport spot
    spray sprint staff stage stain stamp start state steer stitch stock stop store stream stretch
    strike stroll strum study stuff style submit subscribe suffer suggest summit supervise supply
    surf survey swim swing tackle tag tally tame tap target taste tattoo teach team tell tend test
    theme throw tie tile time tip title toll top toss total tour tow track train transfer translate
    transport trap travel treat trek trim tune tutor type uncover undergo undertake unearth unveil
    upload utilise utilize vacation value view voice volunteer vote voyage wait wake walk wash
    water weave weigh wield withdraw witness work wrap wrestle yield
    accept accrue adapt admit adorn alight amount arise ascend average berth bestow bite bless
    blog bond boost bounce braise brandish bundle burrow canvass cash chop clone clutch
    cohost conceive conquer conserve continue convert cradle crash crest crop descend
    dip dispense drape dredge drift drizzle duel dunk elope embellish emerge enact
    encounter enclose etch evolve exhume expire extinguish fall feast ferment ferry finalize flaunt
    flip forage forecast fuse gallop glide gobble grasp grind grip gulp hammer harbor hoist hook
    hover hurl implement inaugurate incorporate induct infuse initiate inject input intern
    irrigate kill lace layer level litigate loot lug lunch magnify manipulate
    marinate memorize mill mold mould nurture outfit overhaul parade
    pedal pertain pickle pinpoint pioneer plate pluck plunder poach prosecute prospect prune qualify
    raft raid ramble rappel reap rebuild recycle redeem reel refurbish regard reign renew reprint
    restock reveal revise revolve rob rule salvage scoop scrub seal sharpen shear shuttle
    simmer sink slay slide slurp smuggle snag soak soar sort spearhead sprout stack stake steam
    stir summon surface sweep synthesize tailor tape televise tether toast trace trot
    tug tuck unlock upgrade vacuum venture verify wager wander weld whip whisk whittle wire
    wreck""")
)

# Verbs after which the subject may no longer, or not yet, have the thing: "Ida sold the fig".
PARTING = words("""
    donate drop exchange give leave lend loan lose mail need pass plan return seek sell
    send share shed spend steal swap trade try want""")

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
        ("aim apply bid hand offer retire search shop wait", ""),
    )
    for verb in verbs.split()
}
LIKENESSES = words("drawing image memory model painting photo photograph picture portrait sketch")

# Words that deny, reverse or put off a tie. Only a column's own name makes them safe.
CONTRARY = words("""
    abandon abhor abominate absence absent abstain abstainer abstention afraid against allergic
    allergy anti antipathy aspire averse aversion avoid await ban banish bar begrudge bereft
    boycott break cancel cease condemn contempt covet crave critic criticise criticize decline deny
    deplore deprive desire despise destroy detest devoid disapprove discard disdain disgust dislike
    dismiss disown dispose distaste distrust ditch dodge dread dream dump enemy envious envy escape
    eschew evade ex exclude exempt fail fake false fear flee foe forbid forego forfeit forget forgo
    former forsake free frighten grudge hate hatred hope horror ignore imitation incorrect
    incorrectly ineligible intend intolerance intolerant jealous lack loathe miss misplace mistake
    mock neglect non omit opponent oppose overlook phobe phobia phobic pretend prevent
    prohibit quit refrain refuse regret reject relinquish remove renounce replica resent resist
    rid scare sceptic scorn shun sick skeptic skip spurn surrender terrify tired unable unwilling
    waive weary wish wrong wrongly yearn
    abjure anathema balk decry deride disappoint disinterest disqualify embargo evict exile
    expel forswear gag incapable indifferent jettison lament moratorium mourn nauseate
    nightmare outgrow rebuff repel repudiate repulse revolt ridicule scrap shirk shy
    sidestep snub squander stranger substitute taboo unhappy vacate veto wary withhold withstand""")

# These name the same column as each other: in a column of fears, "is scared of" is the tie.
AVERSIONS = words("""
    afraid allergic allergy aversion avoid despise detest dislike dread fear frighten hate
    intolerance intolerant loathe phobia phobic scare terrify""")

# Before "of" and a number, these make it a limit and not the value.
LIMITS = words("""
    average excess factor fraction maximum minimum multiple neighborhood neighbourhood north order
    range region short south square upward vicinity""")

# Prepositions that tie only where there is no row, and the puzzle makes a habit of them.
LOOSE_LINKS = words("across against along around near off outside over through under")

# Words that leave a fact in doubt.
HEDGES = words("""
    about allege allegedly almost apparently appears approximately around assume believe
    circa consider could doubt estimated eventually expect feel formerly guess hardly imagine ish
    likely look maybe might mostly nearly occasionally often once ought perhaps possible possibly
    potential presumably previously probable probably promise rarely reckon reportedly roughly
    rumor rumour said say scarcely seem seldom shall should sometimes soon suppose supposedly
    suspect think tomorrow typically unlikely usually wonder would yesterday""") - {
    "about",  # "a book about figs"; it is refused before a number
    "estimated",
}

# Words that relate two lines in a way that no grid defines.
RELATING = words("""
    abut across adjoin alongside approach beat beyond border chase copy defeat diagonal diagonally
    exceed face facing flank follow nearby opposite outdo outlast outlive outnumber outrank outrun
    outscore outweigh overtake past postdate precede predate replace resemble succeed surpass
    surround toward towards trail upwards""")

# Somebody other than the one whom they are said of: "Ida's brother".
THIRD_PARTIES = words("""
    acquaintance admirer ally ancestor apprentice assistant associate aunt baby boss boyfriend
    bride brother buddy child chum classmate colleague companion competitor cousin coworker dad
    daughter descendant double employee employer father fiance fiancee flatmate follower friend
    girlfriend godchild godfather godmother godson grandchild granddaughter grandfather grandma
    grandmother grandpa grandparent grandson granny groom guest heir helper housemate husband kid
    kin landlady landlord lodger mate mentor mom mother mum nan nemesis nephew niece pal parent
    partner predecessor protege relation relative rival roommate sibling sidekick sister son spouse
    stepbrother stepdaughter stepfather stepmother stepsister stepson successor sweetheart teammate
    triplet twin uncle visitor widow widower wife""")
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
    astronaut astronomer athlete attendee attorney author barber bidder bowler buff butcher butler
    cadet camper candidate captain carpenter cashier champion chap character chef citizen clerk
    client coach comedian conductor connoisseur contestant cook customer cyclist dentist detective
    devotee diner diplomat director doctor engineer enthusiast entrant expert fan fanatic fellow
    flier graduate hero historian hobbyist holder host individual inhabitant instructor inventor
    journalist judge king knight lawyer librarian magician maid mayor mechanic member musician
    native nurse occupant officer operator participant passenger patient patron person physician
    pilot pirate plumber poet politician president professor prospector pupil queen resident sailor
    scientist secretary senator servant soldier specialist spy student superhero surgeon suspect
    tailor teen teenager tenant tourist vet victim volunteer witness""")
)

# Nouns for any line of a row, and for its number.
PLACES = words("door line location number place position rank ranking seat slot space spot step")

NOUNS = words("""
    account acreage activity ad admission adventure affiliation age agency aircraft airline airport
    aisle album allowance altitude amount animal apartment app appetizer appointment aquarium area
    arena arrangement arrival art article assignment attendance attraction audience automobile
    avenue badge ball balloon band banner barn basket batch bay beach bed bedroom beer bell bench
    berth beverage bicycle bird birth birthday birthplace block blossom boat body bonus boot booth
    bouquet bowl bracelet branch bread break breakfast bridge budget building bunch bundle bungalow
    burger business cab cabin cafe cake camera can candle candy canine canvas capacity capital car
    card cargo carriage cart carton case cash castle cat category cave cell ceremony certificate
    channel chapter charity charm cheese chore cigar cigarette city clinic clothes clothing club
    cocktail coffee collar collection college colony comet commercial company competition computer
    concert condition condo conference container contest cookie copy corner costume cottage country
    county course court cream creature crop cuisine culture cup day deadline deck degree delivery
    department departure depth desk dessert destination device diameter diet dinner diploma
    disease dish distance district division dog doll dose drug duration duty dwelling edition
    education egg elevation emblem employment entree entry episode equipment essay estate event
    exam excursion expedition eye fabric facility factory fair family fare fee fence festival
    fiction filling firm flag flask flat fleet flight floor food footwear forest fossil fruit fur
    furniture gallery game garage gate gear gem gemstone genre getaway gift glass glove goal gold
    goods gown grain group guitar gym habitat hair hall handbag harbor harbour hat headquarters
    height helmet highway hill hobby holiday home homeland hometown horse hospital hotel hut icing
    income industry ingredient inn insect instrument insurance island item jacket jar jersey jet
    jewel journal juice keyboard kind kit kitchen kitten lab ladder lake lamp lane language lap
    laptop lawn league length lesson letter level library lid limit literature locker logo lot
    luggage lunch machine magazine maker mansion mascot mask material meal meat medal medication
    medicine meeting membership menu message metal method mileage mission money month morning
    afternoon evening motorbike motorcycle mountain movie mug museum music nation necklace
    neighborhood neighbourhood network newspaper novel object ocean office option orchard organism
    origin outfit outing page painting pants paper parcel part party pastime pastry path pattern
    payment peak performance period pet phone photo piano picture pie piece pizza plane planet
    plate platform poem point policy pond pool population port portrait poster preference
    presentation printer prize product programme project property province puppy puzzle quantity
    radio range rating reading recipe reef regimen region rental reservation residence resort
    restaurant result retreat revenue ribbon river road robe robot rocket roof room rope round
    route routine salad salary sale sandwich sauce scarf scene scent scholarship school scooter
    scoop sculpture sea section sector semester seminar series session shelf shift shipment shirt
    shoe shorts shot show sighting site skill skirt sleeve smoothie sock soda song sort soup
    speciality specialty species specimen speech squad stable stadium stall statue stone storey
    story street strength studio subject subscription suit suitcase suite supper surname sweater
    symbol system table tail talent tank task taxi tea temperature tent term terrier territory
    textbook theater theatre thing ticket tier toaster tool topic topping tournament towel tower
    town toy tractor trail trailer tray treatment tree trial tribe trip troop trophy trousers truck
    tunnel turn umbrella uniform unit university valley van variety vase vegetable vehicle venue
    version vessel vest video villa village vineyard vintage volume wage wagon wall ward warranty
    weapon weather website wedding week weekend weight wheel width window wine wing wingspan wood
    word workout workshop world yacht yard year zone zoo
    accessory address adoption ailment alias allergen alloy anniversary answer antique apparel
    appearance appliance apron armor armour artifact artwork attire audition autograph backpack
    bagel bakery ballad bank barge barrel bath beard belt bike billboard binder biscuit
    blanket blazer blouse booklet borough boulevard boutique breed brooch brush bucket
    cabinet cage camp campus cape caravan carpet cereal chain chair chamber chocolate
    church circuit classroom clock cloak coast coat coin column comic concentration constellation
    continent cove crate creek crew crime crown cupcake curriculum dance debut decade
    decoration desert diagnosis discipline discount dissertation dormitory drawing dress drum
    earring election element engine engraving ensemble envelope era exhibit exhibition
    extract farm feather ferry figurine file filter finish flavor flavour focus folder
    font form formation fountain frame frosting fuel galaxy gadget garment grade graph grove
    guild harness heritage herb hood horn hull icon illness image injury ink internship
    interview invention jam jewelry jewellery journey jug jumper kennel key kingdom kite
    label landmark lantern leaf lease leash lecture leg lens licence lifespan lighthouse
    liner lodge luncheon magnitude manor manuscript map marathon marina market match mattress meadow
    medallion melody memory mine mineral model monument moon motel motif motto mural nest nickname
    notebook nursery opera orbit orchestra order organization ornament outlet oven pack
    package pad palace panel park passport patch pavilion pen pencil pendant perfume pier pillow
    pin plant plaque play plaza plot podcast porch pot powder practice premiere premium
    print prison production proposal pudding pump purse quarry quest quilt race rack raft rally
    ranch rate receipt recital record recording refuge registration rehearsal release remedy report
    republic reserve ride ridge rifle rink ritual rug saddle sail sample sanctuary
    satellite saucer scale screen script season seed selection sentence serving set settlement shade
    shape shawl ship shop shore sign signal sketch slice slogan snack sofa solo soundtrack spice
    sponsor sport spread stage stamp star state station sticker store storm stream stripe style
    submarine submission suburb summit supplement surgery sword syrup tablet tag tapestry tattoo
    tavern team telescope temple terminal terrace test theme thesis thread throne tie tile title
    token tomb torch tour track train trick trim trunk tube tune turf tutorial type variant vault
    veil venture verse violin voyage wallet wand warehouse watch waterfall wig wreath wreck""") - {
    "maker",
    "trail",
    "copy",
}

ADJECTIVES = words("""
    actual annual assorted authentic available average beautiful beloved best big brand bright busy
    certain cheap chosen classic cold combined cosy cozy crazy current custom daily dark deep
    delicious different distinct domestic due elegant exact expensive famous fast favorite
    favourite final fine fluent fond fresh full good grand great happy heavy high homemade hot huge
    indigenous individual interested keen large little local long loud lovely low loyal lucky mad
    main many maximum monthly national natural new nice official old overall own pale partial
    particular passionate personal plain popular preferred pretty primary prime private
    professional proud pure rare ready real regular resident responsible rich ripe scenic secret
    shiny short signature single skilled small smart solo special specific strong super sweet tall
    thick tiny traditional unique usual various very warm weekly whole recently quickly slowly highly cheaply early modern ancient wide wild wooden worth
    young""") - {"different"}

ADVERBS = words("""
    actually already also always certainly clearly currently definitely finally first happily
    indeed now only originally proudly really regularly still successfully surely ultimately""") - {
    "first"
}

# A base form, then its irregular forms.
IRREGULAR = {
    form: base
    for base, *forms in (
        group.split("/")
        for group in """
        be/am/is/are/was/were/been/being bear/bore/born/borne become/became begin/began/begun
        bind/bound blow/blew/blown break/broke/broken breed/bred bring/brought build/built
        burn/burnt buy/bought catch/caught choose/chose/chosen come/came deal/dealt dig/dug
        dive/dove do/did/does/done draw/drew/drawn dream/dreamt drink/drank/drunk
        drive/drove/driven dwell/dwelt eat/ate/eaten feed/fed feel/felt fight/fought find/found
        flee/fled fly/flew/flown forbid/forbade/forbidden forget/forgot/forgotten
        forgo/forwent/forgone forsake/forsook/forsaken get/got/gotten give/gave/given
        go/went/gone/goes grow/grew/grown hang/hung have/has/had hear/heard hold/held keep/kept
        know/knew/known lay/laid lead/led leap/leapt learn/learnt leave/left lend/lent lie/lying
        light/lit lose/lost make/made meet/met mistake/mistook/mistaken oversee/oversaw/overseen
        overtake/overtook/overtaken outrun/outran pay/paid ride/rode/ridden ring/rang/rung
        rise/rose/risen run/ran say/said see/saw/seen seek/sought sell/sold send/sent sew/sewn
        shine/shone shoot/shot show/shown sing/sang/sung sit/sat sleep/slept sow/sown
        speak/spoke/spoken speed/sped spell/spelt spend/spent spin/spun stand/stood
        steal/stole/stolen strike/struck swim/swam/swum swing/swung take/took/taken teach/taught
        tell/told think/thought throw/threw/thrown undergo/underwent/undergone
        undertake/undertook/undertaken wake/woke/woken wear/wore/worn weave/wove/woven win/won
        withdraw/withdrew/withdrawn write/wrote/written beat/beaten
        sink/sank/sunk arise/arose/arisen bite/bit/bitten fall/fell/fallen grind/ground
        rebuild/rebuilt slay/slew/slain slide/slid sweep/swept outdo/outdid/outdone""".split()
    )
    for form in forms
}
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
}
UNCHANGING = words("bet bid broadcast cast cost cut fit hit put read set shed wed")

# A verb and a particle that together still tie.
PHRASAL = words("""
    make_it put_out depart_out sail_out leave_out pick_up take_up take_out check_out sign_up sign_out set_off set_out set_up take_off work_out
    grow_up end_up wind_up show_up turn_up dress_up make_up make_out dig_up bring_up line_up
    wake_up get_up lift_off blast_off kick_off start_out start_off head_out head_off head_up
    go_out come_out move_out ship_out rent_out pick_out carry_out base_out operate_out fly_out
    put_up pay_out finish_up open_up rack_up team_up pair_up drop_off try_out top_out max_out
    touch_down write_down sit_down settle_down bring_along take_along bring_back look_after
    name_after wash_up send_out dive_down go_down hang_out eat_out print_out serve_up""")

# Names for one people; the country comes first.
NATIONALITIES = """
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
    egypt/egyptian kenya/kenyan nigeria/nigerian"""
