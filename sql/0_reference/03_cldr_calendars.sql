-- The words of each language's dates.
-- Grain: one row per language.
-- Written by scripts/cldr_tables.py from CLDR, under the Unicode License v3. Do not edit.
with lines as (  -- noqa: disable=LT05
    select unnest(string_split('
aa|qun/qunxa nah cig/ciggilta agd/agda/baxis alsa/cax/caxah qas/qasa qad/qado leq/liiqen way/waysu dit/diteli xim/ximoli kax/kaxxa|etl/etleeni tal/talaata arb/arbaqa kam/kamiisi gum/gumqata sab/sabti aca/acaada|dirri garablu kudo|
aa_DJ|qun/qunxa nah cig/ciggilta agd/agda/baxis alsa/cax/caxah qas/qasa qad/qado leq/leqeeni way/waysu dit/diteli xim/ximoli kax/kaxxa|etl/etleeni tal/talaata arb/arbaqa kam/kamiisi gum/gumqata sab/sabti aca/acaada|dirri garablu kudo|
ab|ажь/ажьырныҳəа жəаб/жəабран хəажəкыра/хəажә мш/мшаԥы лаҵ/лаҵара рашəара/рашә ԥхынгəы/ԥхынгә нанҳəа/нанҳә цəыб/цəыббра жьҭ/жьҭаара абҵ/абҵара ԥхынҷ/ԥхынҷкәын|ашә/ашәахьа аҩ/аҩаша ах/ахаша аԥ/аԥшьаша ахә/ахәаша ас/асабша ам/амҽыша|ш|
ady|щылэмаз/щылэмазэм мэзаем/мэзай гъэтхапэ/гъэтхапэм мэлылъфэгъу/мэлылъфэгъум жъоныгъуакӏ/жъоныгъуакӏэм мэкъуогъу/мэкъуогъум бэдзэогъу/бэдзэогъум шышъхьэӏу/шышъхьэӏум ӏоныгъу/ӏоныгъум чъэпыогъу/чъэпыогъум шэкӏогъу/шэкӏогъум тыгъэгъаз/тыгъэгъазэм|блыпэ гъубдж бэрэскэжъый мэфэкъу бэрэскэшху шэмбэт тхьаумаф||
ady_TR|щылэмаз/щылэмазэм мэзаем/мэзай гъэтхапэ/гъэтхапэм мэлылъфэгъу/мэлылъфэгъум жъоныгъуакӏ/жъоныгъуакӏэм мэкъуогъу/мэкъуогъум бэдзэогъу/бэдзэогъум шышъхьэӏу/шышъхьэӏум ӏоныгъу/ӏоныгъум чъэпыогъу/чъэпыогъум шэкӏогъу/шэкӏогъум тыгъэгъаз/тыгъэгъазэм|блыпэ гъубдж бэрэскэжъый мэфэкъу бэрэскэшху мэфэзакъу тхьаумаф||
af|jan/januarie feb/februarie maart/mrt apr/april mei jun/junie jul/julie aug/augustus sep/september okt/oktober nov/november des/desember|ma/maandag di/dinsdag wo/woensdag do/donderdag vr/vrydag sa/saterdag so/sondag||
agq|ndzɔ̀ŋɔ̀nùm/nùm kɨz/ndzɔ̀ŋɔ̀kɨ̀zùʔ ndzɔ̀ŋɔ̀tɨ̀dʉ̀ghà/tɨd ndzɔ̀ŋɔ̀tǎafʉ̄ghā/taa ndzɔ̀ŋèsèe/see ndzɔ̀ŋɔ̀nzùghò/nzu dum/ndzɔ̀ŋɔ̀dùmlo fɔe/ndzɔ̀ŋɔ̀kwîfɔ̀e dzu/ndzɔ̀ŋɔ̀tɨ̀fʉ̀ghàdzughù lɔm/ndzɔ̀ŋɔ̀ghǔuwelɔ̀m kaa/ndzɔ̀ŋɔ̀chwaʔàkaa/wo fwo/ndzɔ̀ŋèfwòo|kpa/tsuʔukpà ghɔ/tsuʔughɔe tsuʔutɔ̀mlò/tɔm tsuʔumè/ume ghɨ/tsuʔughɨ̂m dzk/tsuʔndzɨkɔʔɔ nts/tsuʔntsɨ||
ak|ɔpɛpɔn ɔgyefoɔ ɔbɛnem oforisuo kɔtɔnimma ayɛwohomumu kutawonsa ɔsanaa ɛbɔ ahinime obubuo ɔpɛnimma|dwo ben wuk yaw fia mem kwa||
am|ጃን/ጃንዋሪ ፌብ/ፌብሩዋሪ ማርች ኤፕሪ/ኤፕሪል ሜይ ጁን ጁላይ ኦገስ/ኦገስት ሴፕቴ/ሴፕቴምበር ኦክቶ/ኦክቶበር ኖቬም/ኖቬምበር ዲሴም/ዲሴምበር|ሰኞ ማክሰ/ማክሰኞ ረቡዕ ሐሙስ ዓርብ ቅዳሜ እሑድ||
an|chi/chinero feb/febrero mar/marzo abr/abril may/mayo chn/chunyo chl/chuliol ago/agosto set/setiembre oct/octubre nov/noviembre avi/aviento|lun/luns martz mie/miercres chu/chueves vie/viernes sab/sabado dom/dominche|a d de las|
ann|           |mon tue wed thu fri sat sun|m|
apc| شباط أذار نيسان أيار حزيران تموز آب أيلول   |التنين التلاتا الأربعا الخميس الجمعة السبت الأحد|الأول التاني تشرين كانون|
ar|يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر|الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت الأحد||
ar_DZ|جانفي فيفري مارس أفريل ماي جوان جويلية أوت سبتمبر أكتوبر نوفمبر ديسمبر|الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت الأحد||
ar_MA|يناير فبراير مارس أبريل ماي يونيو يوليوز غشت شتنبر أكتوبر نونبر دجنبر|الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت الأحد||
arn|           |mon tue wed thu fri sat sun|m|
ary|           |mon tue wed thu fri sat sun|m|
asa|jan/januari feb/februari mac/machi apr/aprili mei jun/juni jul/julai ago/agosti sep/septemba okt/oktoba nov/novemba dec/desemba|jtt/jumatatu jnn/jumanne jtn/jumatano alh/alhamisi ijm/ijumaa jmo/jumamosi jpi/jumapili||
ast|xin/xineru feb/febreru mar/marzu abr/abril may/mayu xun/xunu xnt/xunetu ago/agostu set/setiembre och/ochobre pay/payares avi/avientu|llu/llunes martes mié/miércoles xue/xueves vie/vienres sáb/sábadu dom/domingu|d de|
az|yan/yanvar fev/fevral mar/mart apr/aprel may iyn/iyun iyl/iyul avq/avqust sen/sentyabr okt/oktyabr noy/noyabr dek/dekabr|e/ertəsi     ş/şənbə |a axşamı b bazar c cümə ç çərşənbə|
az_Cyrl_AZ|јан/јанвар фев/феврал мар/март апр/апрел май ијн/ијун ијл/ијул авг/август сен/сентјабр окт/октјабр ној/нојабр дек/декабр|е/ертәси     ш/шәнбә |а ахшамы б базар ч чәршәнбә ҹ ҹүмә|
ba|ғин/ғинуар фев/февраль мар/март апр/апрель май июн/июнь июл/июль авг/август сент/сентябрь окт/октябрь нояб/ноябрь дек/декабрь|дүш/дүшәмбе шиш/шишәмбе шар/шаршамбы кес/кесаҙна йом/йома шәм/шәмбе йәк/йәкшәмбе|й|
bal|جن/جنوری پر/پروری مار/مارچ اپر/اپرێل مئیی جون جۆل/جۆلایی اگست ستم/ستمبر اکت/اکتوبر نئوم/نئومبر دسم/دسمبر|دو/دوشمبه سئیشمبه/سئے چار/چارشمبه پنچ/پنچشمبه جمه شم/شمبه یک/یکشمبه||
bal_Latn_PK|jan/janwari par/parwari már/márch apr/aprél mai jun jól/jólái aga/agast sat/satambar akt/aktubar naw/nawambar das/dasambar|do say chá pan jom sha yak||
bas|kɔn/kɔndɔŋ mac/màcɛ̂l mat/màtùmb mto/màtop mpu/m̀puyɛ hil/hìlòndɛ̀ nje/njèbà hik/hìkaŋ dip/dìpɔ̀s bio/bìòôm may/màyɛsèp li/liɓ/lìbuy/ńyèe|nja/njaŋgumba uum/ûm ŋge/ŋgê mbɔ/mbɔk kɔɔ jon/jôn nɔy/nɔ̂y|ŋgwà|
be|сту/студзень/студзеня лют/лютага/люты сак/сакавік/сакавіка кра/красавік/красавіка май/мая чэр/чэрвень/чэрвеня ліп/ліпень/ліпеня жні/жнівень/жніўня вер/верасень/верасня кас/кастрычнік/кастрычніка ліс/лістапад/лістапада сне/снежань/снежня|панядзелак/пн аў/аўторак серада/ср чацвер/чц пт/пятніца сб/субота нд/нядзеля|г|
bem|jan/januari feb/februari mac/machi epr/epreo mei jun/juni jul/julai oga/ogasti sep/septemba okt/oktoba nov/novemba dis/disemba|palichimo palichibuli palichitatu palichine palichisano pachibelushi mulungu/pa||
bew|jan/januari pèb/pèbruari mar/maret apr/april méi jun/juni jul/juli ags/agustus sèp/sèptèmber okt/oktober nop/nopèmber dés/désèmber|sen/senèn sel/selasa reb/rebo kem/kemis at/jum/juma sap/saptu min/minggu||
bez|hut/hutala vil/wuvili dat/wudatu tai/wutai han/wuhanu sit/sita sab/saba nan/nane tis/tisa kum kmj/moja kmb/mbili|shahuviluha hiv/hivili hid/hidatu hit/hitayi hih/hihanu lem/shahulembela mul/mulungu|gwa kumi mwedzi na pa|
bg|яну/януари фев/февруари март апр/април май юни юли авг/август сеп/септември окт/октомври ное/ноември дек/декември|пн/понеделник вт/вторник ср/сряда четвъртък/чт петък/пт сб/събота нд/неделя|г|
blo|kaw/ɩjikawǝrka kpa/ɩjikpaka arɛ́cika/ci njɩbɔ/nɖʊka/ɖʊ acafʊnɖuka anɔɔɖuka alàlaka/la kǝu/ɩjikǝuka abofʊmka/fʊm cim/ɩjicimka acapomka/pom anɔɔbʊnka/bʊn|aɖɩt/aɖɩtɛnɛɛ atal/atalaata alaarba/alar alaamɩshɩ/alam arɩs/arɩsǝma asib/asiibi alah/alahaɖɩ|kaŋɔrɔ ɖu|
blt|           |mon tue wed thu fri sat sun|m|
bm|zan/zanwuye feb/feburuye mar/marisi awi/awirili mɛ zuw/zuwɛn zul/zuluye uti sɛt/sɛtanburu ɔku/ɔkutɔburu now/nowanburu des/desanburu|ntɛ/ntɛnɛ tar/tarata ara/araba ala/alamisa jum/juma sib/sibiri kar/kari||
bm_Nkoo_ML|           |mon tue wed thu fri sat sun|m|
bn|জানু/জানুয়ারি ফেব/ফেব্রুয়ারি মার্চ এপ্রি/এপ্রিল মে জুন জুল/জুলাই আগ/আগস্ট সেপ/সেপ্ট/সেপ্টেম্বর অক্টো/অক্টোবর নভে/নভেম্বর ডিসে/ডিসেম্বর|সোম/সোমবার মঙ্গল/মঙ্গলবার বুধ/বুধবার বৃহস্পতি/বৃহস্পতিবার শুক্র/শুক্রবার শনি/শনিবার রবি/রবিবার||
bn_IN|জানু/জানুয়ারি ফেব/ফেব্রুয়ারি মার্চ এপ্রি/এপ্রিল মে জুন জুল/জুলাই আগ/আগস্ট সেপ্টেঃ/সেপ্টেম্বর অক্টোঃ/অক্টোবর নভেঃ/নভেম্বর ডিসেঃ/ডিসেম্বর|সোম/সোমবার মঙ্গল/মঙ্গলবার বুধ/বুধবার বৃহস্পতি/বৃহস্পতিবার শুক্র/শুক্রবার শনি/শনিবার রবি/রবিবার||
bo|ཟླ་༡/ཟླ་བ་དང་པོ/ཟླ་བ་དང་པོ་/ཟླ་བ་དང་པོའི་ཚེས་/ལོའི་ཟླ་༡ཚེས་ ཟླ་༢/ཟླ་བ་གཉིས་པ/ཟླ་བ་གཉིས་པ་/ཟླ་བ་གཉིས་པའི་ཚེས་/ལོའི་ཟླ་༢ཚེས་ ཟླ་༣/ཟླ་བ་གསུམ་པ/ཟླ་བ་གསུམ་པ་/ཟླ་བ་གསུམ་པའི་ཚེས་/ལོའི་ཟླ་༣ཚེས་ ཟླ་༤/ཟླ་བ་བཞི་པ/ཟླ་བ་བཞི་པ་/ཟླ་བ་བཞི་པའི་ཚེས་/ལོའི་ཟླ་༤ཚེས་ ཟླ་༥/ཟླ་བ་ལྔ་པ/ཟླ་བ་ལྔ་པ་/ཟླ་བ་ལྔ་པའི་ཚེས་/ལོའི་ཟླ་༥ཚེས་ ཟླ་༦/ཟླ་བ་དྲུག་པ/ཟླ་བ་དྲུག་པ་/ཟླ་བ་དྲུག་པའི་ཚེས་/ལོའི་ཟླ་༦ཚེས་ ཟླ་༧/ཟླ་བ་བདུན་པ/ཟླ་བ་བདུན་པ་/ཟླ་བ་བདུན་པའི་ཚེས་/ལོའི་ཟླ་༧ཚེས་ ཟླ་༨/ཟླ་བ་བརྒྱད་པ/ཟླ་བ་བརྒྱད་པ་/ཟླ་བ་བརྒྱད་པའི་ཚེས་/ལོའི་ཟླ་༨ཚེས་ ཟླ་༩/ཟླ་བ་དགུ་པ/ཟླ་བ་དགུ་པ་/ཟླ་བ་དགུ་པའི་ཚེས་/ལོའི་ཟླ་༩ཚེས་ ཟླ་༡༠/ཟླ་བ་བཅུ་པ/ཟླ་བ་བཅུ་པ་/ཟླ་བ་བཅུ་པའི་ཚེས་/ལོའི་ཟླ་༡༠ཚེས་ ཟླ་༡༡/ཟླ་བ་བཅུ་གཅིག་པ/ཟླ་བ་བཅུ་གཅིག་པ་/ཟླ་བ་བཅུ་གཅིག་པའི་ཚེས་/ལོའི་ཟླ་༡༡ཚེས་ ཟླ་༡༢/ཟླ་བ་བཅུ་གཉིས་པ/ཟླ་བ་བཅུ་གཉིས་པ་/ཟླ་བ་བཅུ་གཉིས་པའི་ཚེས་/ལོའི་ཟླ་༡༢ཚེས་|གཟའ་ཟླ་བ་/ཟླ་བ་ གཟའ་མིག་དམར་/མིག་དམར་ གཟའ་ལྷག་པ་/ལྷག་པ་ གཟའ་ཕུར་བུ་/ཕུར་བུ་ གཟའ་པ་སངས་/པ་སངས་ གཟའ་སྤེན་པ་/སྤེན་པ་ གཟའ་ཉི་མ་/ཉི་མ་|སྤྱི་ལོ་|
br|gen/genver cʼhwe/cʼhwevrer meur ebr/ebrel mae mezh/mezheven goue/gouere eost gwen/gwengolo here du kerzu/kzu|lun meu mer/mercʼher yaou gwe/gwener sad/sadorn sul|meurzh|
brh|جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر|دو سہ چار پنچ جمعہ  یک|شنبہ|
brx|जान/जानुवारी फेब/फेब्रूवारी मार्च एप्रि/एप्रिल मे जुन जुल/जुलाई आग/आगष्ट सेप/सेप्थेम्बर अक्ट/बर नवे/नवेम्बर डिसे/डिसेम्बर|सम/समबार मंगल/मंगलबार बुध/बुधबार बिस्थि/बिस्थिबार सुखुर/सुखुरबार सनि/सनिबार रबि/रबिबार|फुं बेलासे|
bs|jan/januar feb/februar mar/mart apr/april maj jun/juni jul/juli aug/august sep/septembar okt/oktobar nov/novembar dec/decembar|pon/ponedjeljak uto/utorak sri/srijeda čet/četvrtak pet/petak sub/subota ned/nedjelja||
bs_Cyrl_BA|јан/јануар феб/фебруар мар/март апр/април мај јун/јуни јул/јули ауг/аугуст сеп/септембар окт/октобар нов/новембар дец/децембар|пон/понедјељак уто/уторак сри/сриједа чет/четвртак пет/петак суб/субота нед/недјеља||
bss|           |mon tue wed thu fri sat sun|m|
bua|  гурбадугаар дүрбэдүгээр табадугаар зургадугаар долодугаар наймадугаар юһэдүгээр арбадугаар  |дабаа мигмар һарба пүрбэ баасан бимба нима|арбан нэгэдүгээр хоёрдугаар һара|
byn|ልደት/ልደትሪ ካብኽ/ካብኽብቲ ክብላ ፋጅኺ/ፋጅኺሪ ክቢቅ/ክቢቅሪ ት/ትጟኒሪ ኰር/ኰርኩ ማርያ/ማርያም/ትሪ መሳቅለሪ/ያኸኒ መተሉ መሽወሪ ተሕሳ/ተሕሳስሪ|ሰኑ/ሰኑ፡ ሰሊጝ/ሰሊጝ፡ ለብዋ፡/ለጓ/ወሪ ኣምድ/ኣምድ፡ ኣርብ/ኣርብ፡ ሽ/ሽጓዅ፡ ቅ/ቅዳዅ፡|ም ምኪኤል ሰ ሰንበር ኣድ ግርጋ|
ca|gen/gener febr/febrer març abr/abril maig juny jul/juliol ag/agost set/setembre oct/octubre nov/novembre des/desembre|dilluns/dl dimarts/dt dc/dimecres dijous/dj divendres/dv dissabte/ds dg/diumenge|d de del|
cad|cháykáhday tsahkápbiˀ wánit háshnihtiˀtiˀ háshnih háshnihtsiˀ násˀahˀatsus dahósikah híisikah nípbaatiˀtiˀ nípbaa cháykáhdaytiˀtiˀ|i/wísts bít dahó hiwí an/dissik inikuˀtiˀtiˀ inikuˀ|hayashuh haˀimay nish|
cch|dyon baa/baʼa atat anas atyo/atyon achi/achirim atar/atariba awur/awurr shad/shadon shak/shakur naba nata/natat|tung/tunga gitung/toki kasuwa/tsam/tsan nas nat/tiyon chir/chirim bawai/yok/yoka|kur na pen wai|
ce|янв/январь фев/февраль мар/март апр/апрель май июн/июнь июл/июль авг/август сен/сентябрь окт/октябрь ноя/ноябрь дек/декабрь|ор/оршот ши/шинара кха/кхаара еа/еара пӏе/пӏераска шуо/шуот кӏи/кӏира||
ceb|ene/enero peb/pebrero mar/marso abr/abril may/mayo hun/hunyo hul/hulyo ago/agosto sep/septiyembre okt/oktubre nob/nobyembre dis/disyembre|lun/lunes martes miy/miyerkules huw/huwebes biy/biyernes sab/sabado dom/domingo||
cgg|kbz/okwokubanza kbr/okwakabiri kst/okwakashatu kkn/okwakana ktn/okwakataana kmk/okwamukaaga kms/okwamushanju kmn/okwamunaana kmw/okwamwenda kkm knk/kumwe ibiri/knb|ork/orwokubanza okb/orwakabiri oks/orwakashatu okn/orwakana okt/orwakataano omk/orwamukaaga san/sande|na okwaikumi|
cho|           |mon tue wed thu fri sat sun|m|
chr|ꭴꮓ/ꭴꮓꮈꮤꮕ ꭷꭶ/ꭷꭶꮅ ꭰꮕ/ꭰꮕᏹ ꭷꮼ/ꭷꮼꮒ ꭰꮒ/ꭰꮒꮝꭼꮨ ꮥꭽ/ꮥꭽꮇᏹ ꭻᏸ/ꭻᏸꮙꮒ ꭶꮆ/ꭶꮆꮒ ꮪꮅ/ꮪꮅꮝꮧ ꮪꮒ/ꮪꮒꮕꮧ ꮕꮣ/ꮕꮣꮥꮖ ꭵꮝ/ꭵꮝꭹᏹ|ꭴꮎꮩꮣꮙꮕꭿ/ꮙꮕꭿ ꮤꮅꮑ/ꮤꮅꮑꭲꭶ ꮶꭲꮑ/ꮶꭲꮑꭲꭶ ꮕꭹꮑ/ꮕꭹꮑꭲꭶ ꮷꮎꭹ/ꮷꮎꭹꮆꮝꮧ ꭴꮎꮩꮣꮘꮥꮎ/ꮘꮥꮎ ꭴꮎꮩꮣꮖꮝꭼ/ꮖꮝꭼ||
cic|ammoʼnaʼ atokloʼ atochchíʼnaʼ iiplal mih choon choola akaas siptimpaʼ aaktopaʼ nofimpaʼ tiisimpaʼ|mantiʼ chostiʼ winstiʼ soistiʼ nannalhchifaʼ nakfish |hashiʼ holloʼ nittak|
co|ghj/ghjennaghju fer/ferraghju mar/marzu apr/aprile mag/maghju ghju/ghjugnu lug/lugliu aos/aostu sit/sittembre ott/ottobre nuv/nuvembre dic/dicembre|lun/luni marti mer/mercuri ghjovi ven/venneri sab/sabbatu dum/dumenica|d di u à|
cop|ⲓ̅ⲁ̅ⲛ̅/ⲓⲁⲛⲟⲩⲁ̀ⲣⲓⲟⲥ ⲫ̅ⲉ̅ⲃ̅/ⲫⲉⲃⲣⲟⲩⲁ̀ⲣⲓⲟⲥ ⲙ̅ⲁ̅ⲣ̅/ⲙⲁⲣⲧⲟⲥ ⲁ̀ⲡⲣⲓⲗⲓⲟⲥ/ⲁ̅ⲡ̅ⲣ̅ ⲙ̅ⲁ̅ⲓ̅/ⲙⲁⲓⲟⲥ ⲓ̅ⲩ̅ⲛ̅/ⲓⲟⲩⲛⲓⲟⲥ ⲓ̅ⲩ̅ⲗ̅/ⲓⲟⲩⲗⲓⲟⲥ ⲁ̅ⲩ̅ⲅ̅/ⲁⲩⲅⲟⲩⲥⲧⲟⲥ ⲥ̅ⲉ̅ⲡ̅/ⲥⲉⲡⲧⲉⲙⲃⲣⲓⲟⲥ ⲟ̀ⲕⲧⲟⲙⲃⲣⲓⲟⲥ/ⲟ̅ⲕ̅ⲧ̅ ⲛ̅ⲟ̅ⲉ̅/ⲛⲟⲉⲙⲃⲣⲓⲟⲥ ⲇ̅ⲉ̅ⲕ̅/ⲇⲉⲕⲉⲙⲃⲣⲓⲟⲥ|ⲡⲓⲃ̅/ⲡⲓⲥⲛⲁⲩ ⲡⲓϣⲟⲙⲧ/ⲡⲓⲅ̅ ⲡⲓϥⲧⲱⲟⲩ/ⲡⲓⲇ̅ ⲡⲓⲉ̅/ⲡⲓⲧⲓⲟⲩ ϯⲡⲁⲣⲁⲥⲕⲉⲩⲏ̀/ⲡⲓⲋ̅ ⲡⲓⲍ̅/ⲡⲓⲥⲁⲃⲃⲁⲧⲟⲛ ϯⲕⲩⲣⲓⲁ̀ⲕⲏ/ⲡⲓⲁ̅||
cs|led/leden/ledna úno/únor/února bře/březen/března dub/duben/dubna kvě/květen/května červen/června/čvn července/červenec/čvc srp/srpen/srpna zář/září říj/říjen/října lis/listopad/listopadu pro/prosince/prosinec|po/pondělí út/úterý st/středa čt/čtvrtek pá/pátek so/sobota ne/neděle||
csw|ᐅᒉᒥᑮᓯᑳᐏᐲᓯᒼ ᐸᐚᐦᒐᑭᓇᓰᐢ ᒥᑭᓯᐏᐲᓯᒼ ᓂᐢᑭᐲᓯᒼ ᐊᓃᑭᐲᓯᒼ ᐚᐏᐲᓯᒼ ᐹᐢᑲᐦᐋᐏᐲᓯᒼ ᐅᐸᐦᐅᐏᐲᓯᒼ ᓄᒌᑐᐏᐲᓯᒼ ᐱᓈᐢᑯᐏᐲᓯᒼ ᐋᕽᐘᑎᓄᐏᐲᓯᒼ ᒪᑯᓭᑮᓭᑳᐏᐲᓯᒼ|ᐴᓂ ᓃᓱᑮᓯᑳᐤ ᐋᐱᐦᑕᐘᐣ ᐴᓂᐋᐱᐦᑕᐘᐣ ᑫᑳᐨ  |ᐊᔭᒥᐦᐁᑮᓯᑳᐤ ᒫᑎᓇᐍᑮᓯᑳᐤ|
cu|і҆аннꙋа́рїа/і҆аннꙋа́рїй/і҆аⷩ҇ феврꙋа́рїа/феврꙋа́рїй/феⷡ҇ ма́рта/ма́ртъ/маⷬ҇ а҆прі́ллїа/а҆прі́ллїй/а҆пⷬ҇ ма́їа/ма́їй/маꙵ і҆ꙋ́нїа/і҆ꙋ́нїй/і҆ꙋⷩ҇ і҆ꙋ́лїа/і҆ꙋ́лїй/і҆ꙋⷧ҇ а҆́ѵгꙋста/а҆́ѵгꙋстъ/а҆́ѵⷢ҇ септе́мврїа/септе́мврїй/сеⷫ҇ ѻ҆ктѡ́врїа/ѻ҆ктѡ́врїй/ѻ҆кⷮ ное́мврїа/ное́мврїй/ноеⷨ деке́мврїа/деке́мврїй/деⷦ҇|пнⷣе/понедѣ́льникъ вто́рникъ/втоⷬ҇ среда̀/срⷣе четверто́къ/чеⷦ҇ пѧто́къ/пѧⷦ҇ сꙋббѡ́та/сꙋⷠ҇ ндⷧ҇ѧ/недѣ́лѧ|л|
cv|кӑр/кӑрлач нар/нарӑс пуш ака ҫу ҫӗрт/ҫӗртме утӑ ҫур/ҫурла авӑн юпа чӳк раш/раштав|тн/тунти ыт/ытлари юн кҫ/кӗҫнерни эр/эрне шм/шӑмат вр/вырсарни|кун|
cy|ion/ionawr chw/chwef/chwefror maw ebr/ebrill mai meh/mehefin gor/gorff/gorffennaf awst medi hyd/hydref tach/tachwedd rhag/rhagfyr|llun  mer/mercher iau gwen/gwener sad/sadwrn sul|dydd mawrth|
da|jan/januar feb/februar mar/marts apr/april maj jun/juni jul/juli aug/august sep/september okt/oktober nov/november dec/december|man/mandag tirs/tirsdag ons/onsdag tors/torsdag fre/fredag lør/lørdag søn/søndag|den|
dav|imb/imbiri kaw kad kan kas kar/karandadu mfu/mfungade wun/wunyanya ike/ikenda iku imw/imweri iwi|jim/jimweri     kifula/ngu/nguwo ituku/ja/jum/jumwa|ghwa ikumi kadadu kana kasanu kawi kuramuka mori na|
de|jan/januar feb/februar mär/märz apr/april mai jun/juni jul/juli aug/august sep/sept/september okt/oktober nov/november dez/dezember|mo/montag di/dienstag mi/mittwoch do/donnerstag fr/freitag sa/samstag so/sonntag||
de_AT|jän/jänner feb/februar mär/märz apr/april mai jun/juni jul/juli aug/august sep/september okt/oktober nov/november dez/dezember|mo/montag di/dienstag mi/mittwoch do/donnerstag fr/freitag sa/samstag so/sonntag||
dje|žan/žanwiye fee/feewiriye mar/marsi awi/awiril me žuw/žuweŋ žuy/žuyye ut sek/sektanbur okt/oktoobur noo/noowanbur dee/deesanbur|ati/atinni ata/atalaata ala/alarba alhamisi/alm alz/alzuma asi/asibti alh/alhadi||
doi|जन/जनवरी फर/फरवरी मार्च अप्रैल मेई जून जुलाई अग/अगस्त सित/सितंबर अक्तू/अक्तूबर नव/नवंबर दिस/दिसंबर|सोम/सोमबार मंगल/मंगलबार बुध/बुधबार बीर/बीरबार शुक्र/शुक्रबार शनि/शनिबार ऐत/ऐतबार||
dsb|jan/januar/januara feb/februar/februara měr/měrc/měrca apr/apryl/apryla maj/maja jun/junij/junija jul/julij/julija awg/awgust/awgusta sep/september/septembra okt/oktober/oktobra now/nowember/nowembra dec/december/decembra|pón/pónjeźele wał/wałtora srj/srjoda stw/stwórtk pět/pětk sob/sobota nje/njeźela||
dua|di/dimɔ́di ŋgɔn/ŋgɔndɛ sɔŋ/sɔŋɛ diɓ/diɓáɓá emi/emiasele esɔ/esɔpɛsɔpɛ mad/madiɓɛ́díɓɛ́ diŋ/diŋgindi nyɛt/nyɛtɛki may/mayésɛ́ tin/tiníní elá/eláŋgɛ́|mɔ́s/mɔ́sú kwa/kwasú muk/mukɔ́sú ŋgi/ŋgisú ɗón/ɗónɛsú esa/esaɓasú ét/éti||
dv|           |mon tue wed thu fri sat sun|m|
dyo|sa/sanvie fe/fébirie ma/mars ab/aburil me/mee su/sueŋ sú/súuyee ut se/settembar ok/oktobar no/novembar de/disambar|ten/teneŋ tal/talata ala/alarbay ara/aramisay arj/arjuma sib/sibiti dim/dimas||
ebu|mbe/mbere kai/kaĩri kat/kathatũ kan/kana gat/gatano gan/gatantatũ mug/mũgwanja kanana/knn ken/kenda iku imw/ũmwe igi/kaĩrĩ|njumatatu/tat ine/njumaine njumatano/tan aramithi/arm maa/njumaa njumamothii/nmm kiumia/kma|ikũmi mweri na wa|
ee|dzove/dzv dzd/dzodze ted/tedoxe afɔ/afɔfĩe dam/dame mas/masa sia/siamlɔm dea/deasiamime any/anyɔnyɔ kel/kele ade/adeɛmekpɔxe dzm/dzome|dzo/dzoɖa bla/blaɖa kuɖ/kuɖa yaw/yawoɖa fiɖ/fiɖa mem/memleɖa kɔs/kɔsiɖa|fiẽ fɔŋli lia zã ŋdi ŋdɔ ɣetrɔ|
ee_TG|dzove/dzv dzd/dzodze ted/tedoxe afɔ/afɔfĩe dam/dame mas/masa sia/siamlɔm dea/deasiamime any/anyɔnyɔ kel/kele ade/adeɛmekpɔxe dzm/dzome|dzo/dzoɖa bla/blaɖa kuɖ/kuɖa yaw/yawoɖa fiɖ/fiɖa mem/memleɖa kɔs/kɔsiɖa|lia|
el|ιαν/ιανουάριος/ιανουαρίου φεβ/φεβρουάριος/φεβρουαρίου μάρ/μάρτιος/μαρ/μαρτίου απρ/απρίλιος/απριλίου μάι/μάιος/μαΐ/μαΐου ιουν/ιουνίου/ιούν/ιούνιος ιουλ/ιουλίου/ιούλ/ιούλιος αυγ/αυγούστου/αύγ/αύγουστος σεπ/σεπτέμβριος/σεπτεμβρίου οκτ/οκτωβρίου/οκτώβριος νοέ/νοέμβριος/νοε/νοεμβρίου δεκ/δεκέμβριος/δεκεμβρίου|δευ/δευτέρα τρί/τρίτη τετ/τετάρτη πέμ/πέμπτη παρ/παρασκευή σάβ/σάββατο κυρ/κυριακή||
en|jan/january feb/february mar/march apr/april may jun/june jul/july aug/august sep/september oct/october nov/november dec/december|mon/monday tue/tuesday wed/wednesday thu/thursday fri/friday sat/saturday sun/sunday||
en_001|jan/january feb/february mar/march apr/april may jun/june jul/july aug/august sept/september oct/october nov/november dec/december|mon/monday tue/tuesday wed/wednesday thu/thursday fri/friday sat/saturday sun/sunday||
en_Dsrt_US|𐐾𐐰𐑌/𐐾𐐰𐑌𐐷𐐭𐐯𐑉𐐨 𐑁𐐯𐐺/𐑁𐐯𐐺𐑉𐐭𐐯𐑉𐐨 𐑋𐐪𐑉/𐑋𐐪𐑉𐐽 𐐩𐐹𐑉/𐐩𐐹𐑉𐐮𐑊 𐑋𐐩 𐐾𐐭𐑌 𐐾𐐭𐑊/𐐾𐐭𐑊𐐴 𐐪𐑀/𐐪𐑀𐐲𐑅𐐻 𐑅𐐯𐐹/𐑅𐐯𐐹𐐻𐐯𐑋𐐺𐐲𐑉 𐐱𐐿𐐻/𐐱𐐿𐐻𐐬𐐺𐐲𐑉 𐑌𐐬𐑂/𐑌𐐬𐑂𐐯𐑋𐐺𐐲𐑉 𐐼𐐨𐑅/𐐼𐐨𐑅𐐯𐑋𐐺𐐲𐑉|𐑋𐐲𐑌/𐑋𐐲𐑌𐐼𐐩 𐐻𐐭𐑆/𐐻𐐭𐑆𐐼𐐩 𐐶𐐯𐑌/𐐶𐐯𐑌𐑆𐐼𐐩 𐑃𐐲𐑉/𐑃𐐲𐑉𐑆𐐼𐐩 𐑁𐑉𐐴/𐑁𐑉𐐴𐐼𐐩 𐑅𐐰𐐻/𐑅𐐰𐐻𐐲𐑉𐐼𐐩 𐑅𐐲𐑌/𐑅𐐲𐑌𐐼𐐩||
en_Shaw_GB|𐑡𐑨/𐑡𐑨𐑙𐑘𐑭𐑢𐑺𐑰/𐑡𐑨𐑯/𐑡𐑨𐑯𐑿𐑼𐑦 𐑓𐑧/𐑓𐑧𐑚/𐑓𐑧𐑚𐑘𐑵𐑢𐑺𐑰/𐑓𐑧𐑚𐑮𐑵𐑼𐑦 𐑥𐑸/𐑥𐑸𐑗 𐑱𐑐/𐑱𐑐𐑮/𐑱𐑐𐑮𐑩𐑤/𐑱𐑐𐑮𐑭𐑤 𐑥𐑱 𐑡𐑵/𐑡𐑵𐑯 𐑡𐑩𐑤𐑲/𐑡𐑫/𐑡𐑫𐑤𐑲/𐑡𐑵𐑤 𐑪𐑜/𐑪𐑜𐑭𐑕𐑑/𐑷𐑜/𐑷𐑜𐑩𐑕𐑑 𐑕𐑧/𐑕𐑧𐑐/𐑕𐑧𐑐𐑑𐑧𐑥𐑚𐑸/𐑕𐑧𐑐𐑑𐑧𐑥𐑚𐑼 𐑪𐑒𐑑/𐑪𐑒𐑑𐑴𐑚𐑼/𐑷𐑒/𐑷𐑒𐑑𐑴𐑚𐑸 𐑯𐑴/𐑯𐑴𐑝/𐑯𐑴𐑝𐑧𐑥𐑚𐑸/𐑯𐑴𐑝𐑧𐑥𐑚𐑼 𐑛𐑦𐑕/𐑛𐑦𐑕𐑧𐑥𐑚𐑼/𐑛𐑭/𐑛𐑭𐑕𐑧𐑥𐑚𐑸|𐑥𐑭/𐑥𐑭𐑙𐑛𐑱 𐑑𐑵/𐑑𐑵𐑟𐑛𐑱 𐑢𐑧/𐑢𐑧𐑙𐑟𐑛𐑱 𐑔𐑻/𐑔𐑻𐑟𐑛𐑱 𐑓𐑮/𐑓𐑮𐑲𐑛𐑱 𐑕𐑨/𐑕𐑨𐑛𐑻𐑛𐑱 𐑕𐑭/𐑕𐑭𐑙𐑛𐑱||
eo|jan/januaro feb/februaro mar/marto apr/aprilo maj/majo jun/junio jul/julio aŭg/aŭgusto sep/septembro okt/oktobro nov/novembro dec/decembro|lu/lundo ma/mardo me/merkredo ĵa/ĵaŭdo ve/vendredo sa/sabato di/dimanĉo|a de la|
es|ene/enero feb/febrero mar/marzo abr/abril may/mayo jun/junio jul/julio ago/agosto sept/septiembre oct/octubre nov/noviembre dic/diciembre|lun/lunes martes mié/miércoles jue/jueves vie/viernes sáb/sábado dom/domingo|de|
es_419|ene/enero feb/febrero mar/marzo abr/abril may/mayo jun/junio jul/julio ago/agosto sep/septiembre oct/octubre nov/noviembre dic/diciembre|lun/lunes martes mié/miércoles jue/jueves vie/viernes sáb/sábado dom/domingo|de|
es_CL|ene/enero feb/febrero mar/marzo abr/abril may/mayo jun/junio jul/julio ago/agosto sep/sept/septiembre oct/octubre nov/noviembre dic/diciembre|lun/lunes martes mié/miércoles jue/jueves vie/viernes sáb/sábado dom/domingo|de|
es_PE|ene/enero feb/febrero mar/marzo abr/abril may/mayo jun/junio jul/julio ago/agosto set/setiembre oct/octubre nov/noviembre dic/diciembre|lun/lunes martes mié/miércoles jue/jueves vie/viernes sáb/sábado dom/domingo|de|
et|jaan/jaanuar veebr/veebruar märts apr/aprill mai juuni juuli aug/august sept/september okt/oktoober nov/november dets/detsember|e/esmaspäev t/teisipäev k/kolmapäev n/neljapäev r/reede l/laupäev p/pühapäev||
eu|urt/urtarrila/urtarrilaren ots/otsaila/otsailaren mar/martxoa/martxoaren api/apirila/apirilaren mai/maiatza/maiatzaren eka/ekaina/ekainaren uzt/uztaila/uztailaren abu/abuztua/abuztuaren ira/iraila/irailaren urr/urria/urriaren aza/azaroa/azaroaren abe/abendua/abenduaren|al/astelehena ar/asteartea asteazkena/az og/osteguna or/ostirala larunbata/lr ig/igandea|a e ko|
ewo|ngo/osú ngb lála/ngl ngn/nyina ngt/tána ngs/saməna ngz/zamgbála mwom/ngm ebulú/nge nga dziá/ngad ngab|mɔ́n/mɔ́ndi mə́bɛ̌/smb mə́lɛ́/sml mə́nyi/smn fúl/fúladé sér/séradé sɔ́n|ai awóm bɛ̌ məlú ngɔn sɔ́ndɔ|
ff|sii/siilo col/colte mbo/mbooy see/seeɗto duu/duujal kor/korse mor/morso juk/juko siilto/slt yar/yarkomaa jol/jolal bow/bowte|aaɓ/aaɓnde maw/mawbaare nje/njeslaare naa/naasaande mawnde/mwd biir/hbi/hoore dew/dewo||
fi|tammi/tammikuu/tammikuuta helmi/helmikuu/helmikuuta maalis/maaliskuu/maaliskuuta huhti/huhtikuu/huhtikuuta touko/toukokuu/toukokuuta kesä/kesäkuu/kesäkuuta heinä/heinäkuu/heinäkuuta elo/elokuu/elokuuta syys/syyskuu/syyskuuta loka/lokakuu/lokakuuta marras/marraskuu/marraskuuta joulu/joulukuu/joulukuuta|ma/maanantai ti/tiistai ke/keskiviikko to/torstai pe/perjantai la/lauantai su/sunnuntai||
fil|ene/enero peb/pebrero mar/marso abr/abril may/mayo hun/hunyo hul/hulyo ago/agosto set/setyembre okt/oktubre nob/nobyembre dis/disyembre|lun/lunes martes miy/miyerkules huw/huwebes biy/biyernes sab/sabado lin/linggo||
fo|jan/januar feb/februar mar/mars apr/apríl mai jun/juni jul/juli aug/august sep/september okt/oktober nov/november des/desember|mán/mánadagur týs/týsdagur mik/mikudagur hós/hósdagur frí/fríggjadagur ley/leygardagur sun/sunnudagur||
fr|janv/janvier févr/février mars avr/avril mai juin juil/juillet août sept/septembre oct/octobre nov/novembre déc/décembre|lun/lundi mar/mardi mer/mercredi jeu/jeudi ven/vendredi sam/samedi dim/dimanche||
fr_CA|janv/janvier févr/février mars avr/avril mai juin juill/juillet août sept/septembre oct/octobre nov/novembre déc/décembre|lun/lundi mar/mardi mer/mercredi jeu/jeudi ven/vendredi sam/samedi dim/dimanche||
fr_MA|jan/janvier fév/février mar/mars avr/avril mai jui/juin juil/juillet août sept/septembre oct/octobre nov/novembre déc/décembre|lun/lundi mardi mer/mercredi jeu/jeudi ven/vendredi sam/samedi dim/dimanche||
frr|jan/janewoore feb/febrewoore maarts/mar apr/april mei jün/jüüne jül/jüüle aug/august sep/september okt/oktuuber nof/nofember det/detsember|mun/mundai tei/teisdai wed/weedensdai tür/tüürsdai fre/freidai san/saninj sön/söndai||
fur|zen/zenâr fev/fevrâr mar/març avr/avrîl mai jug/jugn lui avo/avost set/setembar otu/otubar nov/novembar dic/dicembar|lun/lunis martars mie/miercus joi/joibe vin/vinars sab/sabide dom/domenie|dal di|
fy|jan/jannewaris feb/febrewaris maart/mrt apr/april maaie/mai jun/juny jul/july aug/augustus sep/septimber okt/oktober nov/novimber des/desimber|mo/moandei ti/tiisdei wo/woansdei to/tongersdei fr/freed sneon/so si/snein||
ga|ean/eanáir feabh/feabhra márta aib/aibreán beal/bealtaine meith/meitheamh iúil lún/lúnasa meán/mfómh deireadh/dfómh samh/samhain noll/nollaig|luain/luan máirt céad/céadaoin déar/déardaoin aoine/haoine sath/sathairn domh/domhnaigh|dé fómhair|
gaa|aha/aharabata ofl/oflɔ ots/otsokrikri abe/abɛibe agb/agbiɛnaa otu/otukwajan/otukwajaŋ maa/maawɛ man/manyawale gbo ant/antɔŋ ale/alemle afu/afuabe|ju juf/jufɔ shɔ soo soh/sohaa hɔɔ hɔg/hɔgbaa|atswa be ni|
gd|faoi/faoilleach/fhaoilleach gearr/gearran/ghearran mhàrt/màrt ghiblean/gibl/giblean chèitean/cèit/cèitean ògmh/ògmhios iuch/iuchar lùna/lùnastal sult/sultain dàmh/dàmhair samh/samhain dùbh/dùbhlachd|dil/diluain dim/dimàirt dic/diciadain dia/diardaoin dih/dihaoine dis/disathairne did/didòmhnaich|am an dhen mh t|
gez|ጠሐረ ከተተ መገበ አኀዘ ግንባት ሠንየ ሐመለ ነሐሰ ከረመ ጠቀመ ኀደረ ኀሠሠ|ሰኑይ/ሰኑይ፥ ሠሉስ/ሠሉስ፥ ራብዕ/ራብዕ፥ ሐሙስ/ሐሙስ፥ ዓርበ/ዓርበ፥ ቀዳሚት/ቀዳሚት፥ እኁድ/እኁድ፥|መዓልት ም ዓ|
gl|xan/xaneiro feb/febreiro mar/marzo abr/abril maio xuño xul/xullo ago/agosto set/setembro out/outubro nov/novembro dec/decembro|luns martes mér/mércores xov/xoves ven/venres sáb/sábado dom/domingo|de|
gn|jasyteĩ jasykõi jasyapy jasyrundy jasypo jasypoteĩ jasypokõi jasypoapy jasyporundy jasypa jasypateĩ jasypakõi|arakõi araapy ararundy arapo arapoteĩ arapokõi arateĩ||
gsw|jan/januar feb/februar mär/märz apr/april mai jun/juni jul/juli aug/auguscht sep/septämber okt/oktoober nov/novämber dez/dezämber|mä/määntig zi/ziischtig mi/mittwuch du/dunschtig fr/friitig sa/samschtig su/sunntig||
gu|જાન્યુ/જાન્યુઆરી ફેબ્રુ/ફેબ્રુઆરી માર્ચ એપ્રિલ મે જૂન જુલાઈ ઑગસ્ટ સપ્ટે/સપ્ટેમ્બર ઑક્ટો/ઑક્ટોબર નવે/નવેમ્બર ડિસે/ડિસેમ્બર|સોમ/સોમવાર મંગળ/મંગળવાર બુધ/બુધવાર ગુરુ/ગુરુવાર શુક્ર/શુક્રવાર શનિ/શનિવાર રવિ/રવિવાર||
guz|can/chanuari feb/feburari mac/machi apiriri/apr mei jun/juni chulai/cul agosti/agt sep/septemba okitoba/okt nob/nobemba dis/disemba|chumatato/ctt chumaine/cmn chumatano/cmt aramisi/ars ichuma/icm esabato/est chumapiri/cpr||
gv|geuree/guer arree/t/toshiaght mayrnt averil/avrril boaldyn   luanistyn   houney nollick/ny|jel/jelhein jem/jemayrt jerc/jercean jerd/jerdein jeh/jeheiney jes/jesarn jed/jedoonee|fouyir j jerrey m mean mee souree|
ha|jan/janairu fab/faburairu mar/maris afi/afirilu may/mayu yun/yuni yul/yuli agu/agusta sat/satumba okt/oktoba nuw/nuwamba dis/disamba|lit/litinin tal/talata lar/laraba alh/alhamis jum/jummaʼa asa/asabar lah/lahadi||
ha_Arab_NG|جَن/جَنَيْرُ ڢَب/ڢَبْرَيْرُ مَر/مَرِسْ أَڢْر/أَڢْرِلُ مَي/مَيُ يُون/يُونِ يُول/يُولِ أَغُ/أَغُسْتَ سَت/سَتُمْبَ أُكْت/أُكْتوُبَ نُو/نُوَمْبَ دِس/دِسَمْبَ|لِت/لِتِنِنْ تَل/تَلَتَ لَر/لَرَبَ أَلْح/أَلْحَمِسْ جُم/جُمَعَ أَسَ/أَسَبَرْ لَح/لَحَدِ||
haw|ian/ianuali pep/pepeluali mal/malaki ʻap/ʻapelila mei iun/iune iul/iulai ʻau/ʻaukake kep/kepakemapa ʻok/ʻokakopa now/nowemapa kek/kekemapa|poʻakahi poʻalua poʻakolu poʻahā poʻalima poʻaono lp/lāpule|p|
he|בינואר/בינו׳/ינואר/ינו׳ בפברואר/בפבר׳/פברואר/פבר׳ במרץ/מרץ אפריל/אפר׳/באפריל/באפר׳ במאי/מאי ביוני/יוני ביולי/יולי אוגוסט/אוג׳/באוגוסט/באוג׳ בספטמבר/בספט׳/ספטמבר/ספט׳ אוקטובר/אוק׳/באוקטובר/באוק׳ בנובמבר/בנוב׳/נובמבר/נוב׳ בדצמבר/בדצמ׳/דצמבר/דצמ׳|ב׳/שני ג׳/שלישי ד׳/רביעי ה׳/חמישי ו׳/שישי שבת א׳/ראשון|יום|
hi|जनवरी/जन॰ फ़रवरी/फ़र॰ मार्च अप्रैल मई जून जुलाई/जुल॰ अगस्त/अग॰ सितंबर/सित॰ अक्टूबर/अक्टू॰ नवंबर/नव॰ दिसंबर/दिस॰|सोम/सोमवार मंगल/मंगलवार बुध/बुधवार गुरु/गुरुवार शुक्र/शुक्रवार शनि/शनिवार रवि/रविवार||
hi_Latn_IN|jan/january feb/february mar/march apr/april may jun/june jul/july aug/august sep/sept/september oct/october nov/november dec/december|som/somwaar mangal/mangalwaar budh/budhwaar guru/guruwaar shukra/shukrawaar shani/shaniwaar ravi/raviwaar||
hr|sij/siječanj/siječnja velj/veljača/veljače ožu/ožujak/ožujka tra/travanj/travnja svi/svibanj/svibnja lip/lipanj/lipnja srp/srpanj/srpnja kol/kolovoz/kolovoza ruj/rujan/rujna lis/listopad/listopada stu/studeni/studenoga pro/prosinac/prosinca|pon/ponedjeljak uto/utorak sri/srijeda čet/četvrtak pet/petak sub/subota ned/nedjelja||
hrx|januer februer merz april maai juni juli aagust september oktover november dezember|montach dinstach mittwoch donnerstach freitach samstach sunntach||
hsb|jan/januar/januara feb/februar/februara měr/měrc/měrca apr/apryl/apryla mej/meja/meje jun/junij/junija jul/julij/julija awg/awgust/awgusta sep/september/septembra okt/oktober/oktobra now/nowember/nowembra dec/december/decembra|pón/póndźela wut/wutora srj/srjeda štw/štwórtk pja/pjatk sob/sobota nje/njedźela||
ht|           |mon tue wed thu fri sat sun|m|
hu|jan/január febr/február márc/március ápr/április máj/május jún/június júl/július aug/augusztus szept/szeptember okt/október nov/november dec/december|h/hétfő k/kedd sze/szerda cs/csütörtök p/péntek szo/szombat v/vasárnap||
hy|հնվ/հունվար/հունվարի փետրվար/փետրվարի/փտվ մարտ/մարտի/մրտ ապր/ապրիլ/ապրիլի մայիս/մայիսի/մյս հնս/հունիս/հունիսի հլս/հուլիս/հուլիսի օգոստոս/օգոստոսի/օգս սեպ/սեպտեմբեր/սեպտեմբերի հոկ/հոկտեմբեր/հոկտեմբերի նոյ/նոյեմբեր/նոյեմբերի դեկ/դեկտեմբեր/դեկտեմբերի|երկ/երկուշաբթի երեքշաբթի/երք չորեքշաբթի/չրք հինգշաբթի/հնգ ուր/ուրբաթ շաբաթ/շբթ կիր/կիրակի|թ|
ia|jan/januario feb/februario mar/martio apr/april mai/maio jun/junio jul/julio aug/augusto sep/septembre oct/octobre nov/novembre dec/decembre|lun/lunedi martedi mer/mercuridi jov/jovedi ven/venerdi sab/sabbato dom/dominica|de le|
id|jan/januari feb/februari mar/maret apr/april mei jun/juni jul/juli agu/agustus sep/september okt/oktober nov/november des/desember|sen/senin sel/selasa rab/rabu kam/kamis jum/jumat sab/sabtu min/minggu||
ie|jan/januar febr/februar mar/marte apr/april may jun/junio julí aug/august sept/septembre oct/octobre nov/novembre dec/decembre|lun/lunedí mardí mer/mercurdí jov/jovedí ven/venerdí sat/saturdí sol/soledí||
ig|jen/jenụwarị feb/febrụwarị maa/maachị epr/epreel mee jun/juu jul/julaị ọgọ/ọgọọst sep/septemba ọkt/ọktoba nov/novemba dis/disemba|mọn/mọnde tiu/tiuzdee wen/wenezdee tọọ/tọọzdee fraị/fraịdee sat/satọdee sọn/sọndee||
ii|ꋍꆪ ꑍꆪ ꌕꆪ ꇖꆪ ꉬꆪ ꃘꆪ ꏃꆪ ꉆꆪ ꈬꆪ ꊰꆪ ꊯꊪꆪ ꊰꑋꆪ|ꆏꊂꋍ/ꆏꋍ ꆏꊂꑍ/ꆏꑍ ꆏꊂꌕ/ꆏꌕ ꆏꇖ/ꆏꊂꇖ ꆏꉬ/ꆏꊂꉬ ꆏꃘ/ꆏꊂꃘ ꑬꆏ/ꑬꆏꑍ||
io|           |mon tue wed thu fri sat sun|m|
is|jan/janúar feb/febrúar mar/mars apr/apríl maí jún/júní júl/júlí ágú/ágúst sep/september okt/október nóv/nóvember des/desember|mán/mánudagur þri/þriðjudagur mið/miðvikudagur fim/fimmtudagur fös/föstudagur lau/laugardagur sun/sunnudagur||
isv|           |mon tue wed thu fri sat sun|m|
it|gen/gennaio feb/febbraio mar/marzo apr/aprile mag/maggio giu/giugno lug/luglio ago/agosto set/settembre ott/ottobre nov/novembre dic/dicembre|lun/lunedì martedì mer/mercoledì gio/giovedì ven/venerdì sab/sabato dom/domenica||
iu|ᔭᓐᓄᐊᓕ ᕕᕝᕗᐊᓕ ᒫᑦᓯ ᐊᐃᑉᐳᓗ ᒪᐃ ᔫᓂ ᔪᓚᐃ ᐊᐅᒡᒍᓯ ᓯᑎᐱᕆ ᐆᑦᑑᕝᕙ ᓄᕕᐱᕆ ᑎᓯᐱᕆ|ᓇᒡᒐᔾᔭᐅ ᓇᒡᒐᔾᔭᐅᓕᖅᑭ ᐱᖓᑦᓯᖅ ᓯᑕᒻᒥᖅ ᑕᓪᓕᒻᒥᐅᑦ ᓈᑦᓰᖑᔭᓛᕐᓂᐊᖅ ᓈᑦᑏᖑᔭᖅ||
iu_Latn_CA|           |mon tue wed thu fri sat sun|m|
ja|           | 火/火曜 水/水曜 木/木曜 金/金曜 土/土曜 |曜|
jbo|           |mon tue wed thu fri sat sun|m|
jgo|nduŋmbi/saŋ pɛ́pá pɛ́tát pɛ́nɛ́kwa pataa pɛ́nɛ́ntúkú saambá pɛ́nɛ́fɔm pɛ́nɛ́pfúꞌú nɛgɛ́m ntsɔ̌pmɔ́ ntsɔ̌ppá| ápta wɛ́nɛsɛdɛ tɔ́sɛdɛ fɛlâyɛdɛ sásidɛ sɔ́ndi|mɔ́ndi pɛsaŋ|
jmc|jan/januari feb/februari mac/machi apr/aprilyi mei jun/junyi jul/julyai ago/agusti sep/septemba okt/oktoba nov/novemba des/desemba|jtt/jumatatuu jnn/jumanne jtn/jumatanu alh/alhamisi iju/ijumaa jmo/jumamosi jpi/jumapilyi||
jv|jan/januari feb/februari mar/maret apr/april mei jun/juni jul/juli agt/agustus sep/september okt/oktober nov/november des/desember|sen/senin sel/selasa rab/rabu kam/kamis jum/jumat sab/sabtu ahad||
ka|იან/იანვარი თებ/თებერვალი მარ/მარტი აპრ/აპრილი მაი/მაისი ივნ/ივნისი ივლ/ივლისი აგვ/აგვისტო სექ/სექტემბერი ოქტ/ოქტომბერი ნოე/ნოემბერი დეკ/დეკემბერი|ორშ/ორშაბათი სამ/სამშაბათი ოთხ/ოთხშაბათი ხუთ/ხუთშაბათი პარ/პარასკევი შაბ/შაბათი კვი/კვირა||
kaa|янв/январь фев/февраль мар/март апр/апрель май июн/июнь июл/июль авг/август сен/сентябрь окт/октябрь ноя/ноябрь дек/декабрь|дүй/дүйшемби сий/сийшемби сәр/сәршемби пий/пийшемби жум/жума шем/шемби екш/екшемби||
kaa_Latn_UZ|           |mon tue wed thu fri sat sun|m|
kab|yen/yennayer fur/fuṛar meɣ/meɣres yeb/yebrir may/mayyu yun/yunyu yul/yulyu ɣuc/ɣuct cte/ctembeṛ tub/tubeṛ nun/nunembeṛ duǧ/duǧembeṛ|arim aram ahad amhad sem sed acer||
kaj|a̱yr a̱hw a̱ta/a̱tat a̱na/a̱naai a̱pf/a̱pfwon a̱ki/a̱kitat a̱ty/a̱tyirin a̱ni/a̱ninai a̱ku/a̱kumviriyin swa sby sbh|lin/lintani tal/talata lar/larba lam/lamit jum/juma asa/asabar lad/ladi|a̱hwa a̱yrnig b hywan swak|
kam|mbe/mbee kel ktũ kan ktn tha moo/muonza nya/nyaanya kenda/knd ĩku ĩkm/ĩmwe ilĩ/ĩkl|kwambĩlĩlya/wkw wkl wtũ wkn wtn wth kyumwa/wky|kana katano katatũ kelĩ mwai na thanthatũ wa ĩkumi|
kbd|щӏышылэ/щӏышылэм мазае/мазаем гъатхэпэ/гъатхэпэм мэлыжьыхь/мэлыжьыхьэм накъыгъэ/накъыгъэм мэкъуауэгъуэ/мэкъуауэгъуэм бадзэуэгъуэ/бадзэуэгъуэм шыщхьэӏу/шыщхьэӏум фокӏадэ/фокӏадэм жэпуэгъуэ/жэпуэгъуэм щакӏуэгъуэ/щакӏуэгъуэм дыгъэгъазэ/дыгъэгъазэм|блыщхьэ гъубж бэрэжей махуэку мэрем щэбэт тхьэмахуэ||
kbd_TR|щӏышылэм мазаем гъатхэпэм мэлыжьыхьэм накъыгъэм мэкъуауэгъуэм бадзэуэгъуэм шыщхьэӏум фокӏадэм жэпуэгъуэм щакӏуэгъуэм дыгъэгъазэм|блыщхьэ гъубж бэрэжей махуэку мэрем щэбэт тхьэмахуэ||
kcg|juw/juwung swi/swiyang tsa/tsat nya/nyai tsw/tswon ata/ataah ana/anatat ari/arinai aku/akubunyung swa man/mangjuwang ma/mas/suyang|tan/tanii tal/talata lar/larba lam/lamit jum/juma asa/asabat lad/ladi|swag zwat|
kde|jan/ntandi feb/pili mac/tatu apr mei jun/umo jul/mivili ago/mitatu sep okt nov/u des/m|lyatatu lyanchechi  linji mavili litandi lyapili|liduva ll lyannyano mwedi na nchechi nnyano wa|
kea|jan/janeru feb/febreru mar/marsu abr/abril mai/maiu jun/junhu jul/julhu ago/agostu set/setenbru otu/otubru nuv/nuvenbru diz/dizenbru|sig/sigunda ter/tersa kua/kuarta kin/kinta ses/sesta sab/sábadu dum/dumingu|di fera|
kek|xbʼeen xkabʼ rox xkaa roʼ xwaq xwuuq xwaqxaq xbʼelee xlajee xjunlaj xkabʼlaj|lu/luʼkutan ma/markutan merkutan/mr jueʼkutan vierkutan/xwa sabʼkutan/xwu doʼkutan/xbʼ|po|
ken|           |mon tue wed thu fri sat sun|m|
kgp|           |pir rég/régre tẽg/tẽgtũ vẽn/vẽnhkãgra pén/pénkar sav/savnu num/numĩggu|há kurã ky kysã ne|
khq|žan/žanwiye fee/feewiriye mar/marsi awi/awiril me žuw/žuweŋ žuy/žuyye ut sek/sektanbur okt/oktoobur noo/noowanbur dee/deesanbur|ati/atini ata/atalata ala/alarba alhamiisa/alm alj/aljuma ass/assabdu alh/alhadi||
ki|mga mge/mũgetho kh/kĩhu mũth/mũthatũ mgnj/mũgiranjara/mũgĩranjara gath/gathathanwa gathano/gathn mwny/mworia/nyoni kerĩ/mũgk/wa mwania/mwth/thenge hũngũ/kanyua/kny gat/gatumu|mwa/mwambĩrĩrio waĩ/waĩrĩ wetatũ/wetũ wen/wena wetano/weto nju/njuuma kiumia/kma|mũgaa|
kk|қаң/қаңтар ақп/ақпан нау/наурыз сәу/сәуір мам/мамыр мау/маусым шіл/шілде там/тамыз қыр/қыркүйек қаз/қазан қар/қараша жел/желтоқсан|дс/дүйсенбі сейсенбі/сс ср/сәрсенбі бейсенбі/бс жм/жұма сб/сенбі жексенбі/жс|ж|
kk_Arab_CN|قاڭتار اقپان ناۋرىز ءساۋىر مامىر ماۋسىم شىلدە تامىز قىركۇيەك قازان قاراشا جەلتوقسان|دۇي/دۇيسەنبى سەي/سەيسەنبى سار/سارسەنبى بەي/بەيسەنبى جۇم/جۇما سەن/سەنبى جەك/جەكسەنبى||
kkj|pamba wanja mbiyɔ/mɛndoŋgɔ nyɔlɔmbɔŋgɔ  nyaŋgwɛ kuŋgwɛ fɛ njapi nyukul m ɓulɓusɛ|lundi mardi mɛrkɛrɛdi yedi vaŋdɛrɛdi  |mɔnɔ sɔndi ŋgbanja|
kl|jan/januaari/januaarip febr/februaari/februaarip mar/marsi/marsip apr/apriili/apriilip maaji/maajip/maj jun/juuni/juunip jul/juuli/juulip aggusti/aggustip/aug sept/septembari/septembarip okt/oktobari/oktobarip nov/novembari/novembarip dec/decembari/decembarip|ata/ataasinngorneq marlunngorneq pin/pingasunngorneq sis/sisamanngorneq tal/tallimanngorneq arf/arfininngorneq sap/sapaat||
kln|mul/mulgul atyaato/ngat kiptaamo/taa iwo/iwootkuut mam/mamuut paa/paagi eiyeet/nge roo/rooptui bur/bureet epe/epeeso kpt/ne/taai aeng/kpa/nebo|kot/kotaai koaeng/koo kos/kosomok koa/koang/wan kom/komuut kol/kolo kotisap/kts|kipsuunde ng|
km|មករា កុម្ភៈ មីនា មេសា ឧសភា មិថុនា កក្កដា សីហា កញ្ញា តុលា វិច្ឆិកា ធ្នូ|ចន្ទ/ច័ន្ទ អង្គារ ពុធ ព្រហ/ព្រហស្បតិ៍ សុក្រ សៅរ៍ អាទិត្យ||
kn|ಜನ/ಜನವರಿ ಫೆಬ್ರ/ಫೆಬ್ರವರಿ ಮಾರ್ಚ್ ಏಪ್ರಿ/ಏಪ್ರಿಲ್ ಮೇ ಜೂನ್ ಜುಲೈ ಆಗ/ಆಗಸ್ಟ್ ಸೆಪ್ಟೆಂ/ಸೆಪ್ಟೆಂಬರ್ ಅಕ್ಟೋ/ಅಕ್ಟೋಬರ್ ನವೆಂ/ನವೆಂಬರ್ ಡಿಸೆಂ/ಡಿಸೆಂಬರ್|ಸೋಮ/ಸೋಮವಾರ ಮಂಗಳ/ಮಂಗಳವಾರ ಬುಧ/ಬುಧವಾರ ಗುರು/ಗುರುವಾರ ಶುಕ್ರ/ಶುಕ್ರವಾರ ಶನಿ/ಶನಿವಾರ ಭಾನು/ಭಾನುವಾರ||
ko|           | 화/화요 수/수요 목/목요 금/금요 토/토요 |밤 아침 오전 오후 요 자정 저녁 정오|
ko_CN|           | 화/화요 수/수요 목/목요 금/금요 토/토요 |요|
kok|जाने/जानेवारी फेब्रु/फेब्रुवारी मार्च एप्री/एप्रील मे जून जुल/जुलय ऑग/ऑगस्ट सप्टें/सप्टेंबर ऑक्टो/ऑक्टोबर नोव्हें/नोव्हेंबर डिसे/डिसें/डिसेंबर|सोमार मंगळार बुधवार बिरेस्तार शुक्रार शेनवार आयतार||
kok_Latn_IN|jan/janer feb/febrer mar/mars abr/abril mai jun jul/julai ago/agost set/setembr otu/otubr nov/novembr dez/dezembr|som/somar mon/mongllar bud/budhvar birestar/bre suk/sukrar son/sonvar ait/aitar|am donpar modhyan pm rat sanj sokall|
kpe|           |mon tue wed thu fri sat sun|m|
ks|جنوری فروری مارچ اپریل مئی جوٗن جوٗلایی/جُلایی اگست ستمبر اکتوٗبر نومبر دسمبر|ژٔندرٕروار/ژٔندٕروار tue/بۆموار بودوار برؠسوار جُمہ بٹوار آتھوار||
ks_Deva_IN|जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सतमबर/सतुंबर अकतुम्बर/अक्तूबर नवमबर/नवूमबर दसमबर/दसूमबर|चंदिरवार/च़ंदिरवार बुवार/बोमवार बोदवार ब्रेसवार जुमा बटवार आथवार|am pm|
ksb|jan/januali feb/febluali mac/machi aplili/apr mei jun/juni jul/julai ago/agosti sep/septemba okt/oktoba nov/novemba des/desemba|jtt/jumaatatu jmn/jumaane jtn/jumaatano alh/alhamisi iju/ijumaa jmo/jumaamosi jpi/jumaapii||
ksf|a/ntɔ́ntɔ  ráá nin táan táafɔk táabɛɛ táaraa táanin  bɔ́k |lǝn/lǝndí maa/maadí mɛk/mɛkrɛdí jǝǝ/jǝǝdí júm/júmbá sam/samdí sɔ́n/sɔ́ndǝ|akǝ bɛ́ɛ di ntɛk ŋ ŋwíí|
ksh|jan/jannewa fäb/fäbrowa mäz/määz apr/aprell mai jun/juuni jul/juuli ouj/oujoß septämber/säp okt/oktohber nov/novämber dez/dezämber|mo/mohndaach di/dinnsdaach me/metwoch du/dunnersdaach fr/friidaach sa/samsdaach su/sunndaach|dä|
ku|rbn/rêbendan/rêbendana sbt/sibat/sibata adar/adara/adr nsn/nîsan/nîsana gln/gulan/gulana hezîran/hezîrana/hzr trm/tîrmeh/tîrmeha tbx/tebax/tebaxa îln/îlon/îlona cot/cotmeh/cotmeha mijdar/mijdara/mjd berfanbar/berfanbara/brf|duşem/dşm sêşem/sşm çarşem/çşm pêncşem/pşm înî şem/şemî yekşem/yşm|an ê|
ku_Arab_IQ|           |mon tue wed thu fri sat sun|m|
kw|gen/genver hwe/hwevrer meu ebr/ebrel me met/metheven gor/gortheren est gwn/gwynngala hed/hedra du kev/kevardhu|lun mth merher/mhr yow gwe/gwener sad/sadorn sul|dy meurth mis|
kxv|pusu maha pagu hire bese jaṭṭa aasaḍi srabĩ bado dasara divi pande|smba/smbara manga/mangaḍa puda/pudara laki sukru sani aadi|lenju vara|
kxv_Deva_IN|पुसु माहा/माहाका पागु/पागुणी हिरे/हिर्रे बेसे जाटा/जाट्टा आसाड़ी स्राबाँ बाॅदो/बोदो दसारा/दासारा दिवी पान्डे|साॅम्मा/साॅम्वारा मंगाड़ा/मान्गा पुद्दारा/पूदा लाक्कि/लाक्की सुकुरु सान्नि आदि|आँ लेञ्जु वारा|
kxv_Orya_IN|ପୁସୁ ମାହା/ମାହାକା ପାଗୁ/ପାଗୁଣି ହିରେ ବେସେ ଜାଟା ଆସାଡ଼ି ସ୍ରାବାଁ ବଦ ଦାସାରା ଦିୱି/ଦିୱିଡ଼ି ପାଣ୍ଡେ|ସମ୍ବା/ସମ୍ବାରା ମାଙ୍ଗା/ମାଙ୍ଗାଡ଼ା ପୁଦା/ପୁଦାରା ଲାକି ସୁକ୍ରୁ ସାନି ଆଦି|ଆଁ ଲେଞ୍ଜୁ ୱାରା|
kxv_Telu_IN|మాగ గుండు హిరెఇ బెసెకి లండి రాత బాన్దపాణా బార్సి అస్ర దివెడి పాండు పుసు|నమారా మాంగాడా వుదారా లాకివరా నుక్/వరా సానివరా వారమి|త|
ky|янв/январь фев/февраль мар/март апр/апрель май июн/июнь июл/июль авг/август сен/сентябрь окт/октябрь ноя/ноябрь дек/декабрь|дүй/дүйшөмбү шейш/шейшемби шарш/шаршемби бейш/бейшемби жума ишемби/ишм жек/жекшемби|ж|
la|ian/ianuarii/ianuarius feb/februarii/februarius mar/martii/martius apr/aprilis mai/maii/maius iun/iunii/iunius iul/iulii/iulius aug/augusti/augustus sep/september/septembris oct/october/octobris nov/november/novembris dec/december/decembris|lun/lunae martis mer/mercurii iov/iovis ven/veneris sat/saturni sol/solis|c de die dies n p|
lag|fúngatɨ/kʉfúngatɨ kʉnaanɨ/naanɨ keenda/kʉkeenda ikúmi/kwiikumi inyambala/kwiinyambála idwaata/kwiidwaata kʉmʉʉnchɨ/mʉʉnchɨ kʉvɨɨrɨ/vɨɨrɨ kʉsaatʉ/saatʉ inyi/kwiinyi kʉsaano/saano kʉsasatʉ/sasatʉ|jumatátu/táatu jumaíne/íne jumatáano/táano alamíisi/alh ijm/ijumáa jumamóosi/móosi jumapíiri/píili||
lb|jan/januar feb/februar mäe/mäerz abr/abrëll mee jun/juni jul/juli aug/august sep/september okt/oktober nov/november dez/dezember|méi/méindeg dën/dënschdeg mët/mëttwoch don/donneschdeg fre/freideg sam/samschdeg son/sonndeg||
lg|jan/janwaliyo feb/febwaliyo mar/marisi apu/apuli maa/maayi juu/juuni jul/julaayi agu/agusito seb/sebuttemba oki/okitobba nov/novemba des/desemba|bal/balaza lwakubiri lwakusatu lwakuna lwakutaano lwamukaaga sab/sabbiiti|lw|
lij|zen/zenâ fre/frevâ mar/marso arv/arvî maz/mazzo zug/zugno lug/luggio ago/agosto set/settembre ott/ottobre nov/novembre dex/dexembre|lun/lunesdì mät/mätesdì mäc/mäcordì zeu/zeuggia ven/venardì sab/sabbo dom/domenega|d de do|
lkt|wiótheȟika thiyóȟeyuŋka ištáwičhayazaŋ pȟežítȟo čhaŋwápetȟo wašté/wípazukȟa čhaŋpȟásapa wasútȟuŋ čhaŋwápeǧi kasná/čhaŋwápe waníyetu tȟahékapšuŋ|aŋpétuwaŋži aŋpétunuŋpa aŋpétuyamni aŋpétutopa aŋpétuzaptaŋ owáŋgyužažapi aŋpétuwakȟaŋ|wí|
lld|jená forá merz aurí ma jügn messé aost set/setëmber oto/otober nov/novëmber dez/dezëmber|lön/lönesc mert/mertesc merc/mercui jöb/jöbia vën/vëndres sab/sabeda dom/domënia|d de dl|
lmo|sginer fevrer marz avril masg sgiugn luj avost setember otover november dicember|lundì mardì mercoldì sgiovedì venerdì sabet domenega||
ln|yan fbl msi apl/mínei mai motóbá/yun nsambo/yul agt/mwambe libwa/stb ɔtb mɔ̌kɔ́/nvb dsb|ybo mbl mst min/mínéi mtn mps/mpɔ́sɔ eye/eyenga|mokɔlɔ mwa míbalé mísáto mítáno na sánzá ya yambo zómi|
lo|ມັງກອນ ກຸມພາ ນ/ມີນາ ເມສາ ພຶດສະພາ ຖ/ມິ/ມິຖຸນາ ກໍລະກົດ ສິງຫາ/ຫ ກັນຍາ/ຍ ຕ/ຕຸລາ ຈ/ພະຈິກ ທ/ທັນວາ/ວ|ຈັນ/ວັນຈັນ ວັນອັງຄານ/ອັງຄານ ພຸດ/ວັນພຸດ ພະຫັດ/ວັນພະຫັດ ວັນສຸກ/ສຸກ ວັນເສົາ/ເສົາ ວັນອາທິດ/ອາທິດ|ກ ພ ມ ລ ສ|
lt|saus/sausio/sausis vas/vasario/vasaris kov/kovas/kovo bal/balandis/balandžio geg/gegužė/gegužės birž/birželio/birželis liep/liepa/liepos rugp/rugpjūtis/rugpjūčio rugs/rugsėjis/rugsėjo spal/spalio/spalis lapkr/lapkritis/lapkričio gruod/gruodis/gruodžio|pirmadienis/pr an/antradienis tr/trečiadienis ketvirtadienis/kt penktadienis/pn šeštadienis/št sekmadienis/sk|d m|
ltg|janvars februars marts apreļs majs juņs juļs augusts septembris oktobris novembris decembris|pyrmūdīne ūtardīne trešdīne catūrtdīne pīktdīne sastdīne svātdīne||
lu|cio/ciongo lui/lùishi lus/lusòlo muu/mùuyà lum/lumùngùlù luf/lufuimi kab/kabàlàshìpù lush/lùshìkà lut/lutongolo lun/lungùdi kas/kaswèkèsè cis/ciswà|nko/nkodya ndy/ndàayà ndangù/ndg njw/njòwa ngv/ngòvya lub/lubingu lumingu||
luo|dac dar dad dan dah auchiel/dau abiriyo/dao aboro/dab doc/ochiko dap dgi dag|wuok/wut tar tad tan tab ngeso/ngs jmp/jumapil|abich achiel adek ang apar ariyo dwe gi mar tich wen|
luy|jan/januari feb/februari machi/mar apr/aprili mei jun/juni jul/julai ago/agosti sep/septemba okt/oktoba nov/novemba des/desemba|jumatatu jumanne jumatano al/kanne ij/katano jumamosi jumapiri|j murwa wa|
lv|janv/janvāris febr/februāris marts apr/aprīlis maijs jūn/jūnijs jūl/jūlijs aug/augusts sept/septembris okt/oktobris nov/novembris dec/decembris|pirmd/pirmdiena otrd/otrdiena trešd/trešdiena ceturtd/ceturtdiena piektd/piektdiena sestd/sestdiena svētd/svētdiena|gada|
lzz|tutad/tutadidi tutam/tutamǩule mart̆/mart̆i ap̌ri/ap̌rili may/mayisi mbul/mbulora ktsa/ktsapa ağus/ağustozi çxal/çxalva gum/guma tzil/tzilva xris/xristona|tut/tutaçxa i̇ǩi/i̇ǩinaçxa cum/cumaçxa çaç/çaçxa p̌ar/p̌arasǩe sab/sabat̆oni mja/mjaçxa||
mai|जनवरी/जन॰ फरवरी/फर॰/फ़र॰ मार्च अप्रैल मई जून जुलाई/जुल॰ अगस्त/अग॰ सितंबर/सित॰ अक्तूबर/अक्तू॰ नवंबर/नव॰ दिसंबर/दिस॰|सोम मंगल बुध गुरु/बृहस्पति शुक्र शनि रवि|दिन|
mas|dal/oladalʉ́ ará/arát ɔɛn/ɔɛnɨ́ɔɨŋɔk doy/olodoyíóríê lép/oloilépūnyīē kújúɔrɔk/rok mórusásin/sás bɔ́r/ɔlɔ́ɨ́bɔ́rárɛ kús/kúshîn gís/olgísan pʉshʉ́ka/shʉ́ ntʉ́/ntʉ́ŋʉ́s|jtt/jumatátu jnn/jumane jtn/jumatánɔ alaámisi/alh iju/jumáa jmo/jumamósi jpi/jumapílí|inkókúâ|
mdf|           |mon tue wed thu fri sat sun|m|
mer|jan/januarĩ feb/feburuarĩ mac/machi ĩpu/ĩpurũ mĩĩ nju/njuni njr/njuraĩ aga/agasti septemba/spt okt/oktũba nov/novemba dec/dicemba|mra/muramuko wai/wairi wet/wethatu wen/wena wetano/wtn jum/jumamosi kiu/kiumia||
mfe|zan/zanvie fev/fevriye mar/mars avr/avril me zin zil/zilye out sep/septam okt/oktob nov/novam des/desam|lin/lindi mardi mer/merkredi ze/zedi van/vandredi sam/samdi dim/dimans||
mg|jan/janoary feb/febroary mar/martsa apr/aprily mey jon/jona jol/jolay aog/aogositra sep/septambra okt/oktobra nov/novambra des/desambra|alats/alatsinainy tal/talata alar/alarobia alak/alakamisy zom/zoma asab/asabotsy alah/alahady||
mgh|kwa/kwanza una/unayeli rar/uneraru che/unecheshe tha/unethanu moc/mocha/thanu sab/saba nan/nane tis/tisa kum moj/moja li/yel|jtt/jumatatu jnn/jumanne jtn/jumatano ara/arahamisi iju/ijumaa jmo/jumamosi sabato|kumi mweri na wo|
mgo|mbegtug àbùbì mbəŋchubi ngwə̀t fog ichiibɔd àdùmbə̀ŋ ichika kud tèsiʼe zò krizmed|      |aneg imeg iməg|
mhn|           |mon tue wed thu fri sat sun|m|
mi|hān/hānuere pēp/pēpuere māe/māehe āpe/āperira mei hun/hune hūr/hūrae āku/ākuhata hep/hepetema oke/oketopa noe/noema tīh/tīhema|man/mane tūr/tūrei wen/wenerei tāi/tāite par/paraire rāh/rāhoroi rāt/rātapu||
mic|           |mon tue wed thu fri sat sun|m|
mk|јан/јануари фев/февруари мар/март апр/април мај јун/јуни јул/јули авг/август сеп/септември окт/октомври ное/ноември дек/декември|пон/понеделник вто/вторник сре/среда чет/четврток пет/петок саб/сабота нед/недела|г|
ml|ജനു/ജനുവരി ഫെബ്രു/ഫെബ്രുവരി മാർ/മാർച്ച് ഏപ്രി/ഏപ്രിൽ മേയ് ജൂൺ ജൂലൈ ഓഗ/ഓഗസ്റ്റ് സെപ്റ്റം/സെപ്റ്റംബർ ഒക്/ഒക്ടോ/ടോബർ നവം/നവംബർ ഡിസം/ഡിസംബർ|തിങ്കളാഴ്/തിങ്കൾ ചൊവ്വ/ചൊവ്വാഴ്ച ബുധനാഴ്/ബുധൻ വ്യാഴം/വ്യാഴാഴ് വെള്ളി/വെള്ളിയാഴ് ശനി/ശനിയാഴ് ഞായറാഴ്/ഞായർ|ച|
mn|  гуравдугаар дөрөвдүгээр тавдугаар зургаадугаар долоодугаар наймдугаар есдүгээр аравдугаар  |да/даваа мя/мягмар лх/лхагва пү/пүрэв ба/баасан бя/бямба ня/ням|арван гараг нэгдүгээр оны р сар сарын хоёрдугаар|
mn_CN|           |mon tue wed thu fri sat sun|m|
mn_Mong_MN|ᠤᠨᠢᠭᠡᠳᠥᠭᠡᠷ ᠤᠬᠣᠶᠠᠳᠣᠭᠠᠷ ᠤᠭᠣᠷᠪᠡᠳᠣᠭᠠᠷ/ᠭᠣᠷᠪᠡᠳᠣᠭᠠᠷ ᠤᠳᠥᠷᠪᠡᠳᠥᠭᠡᠷ/ᠳᠥᠷᠪᠡᠳᠥᠭᠡᠷ ᠤᠲᠠᠪᠣᠳᠣᠭᠠᠷ/ᠲᠠᠪᠣᠳᠣᠭᠠᠷ ᠤᠵᠢᠷᠭᠣᠭᠠᠳᠣᠭᠠᠷ/ᠵᠢᠷᠭᠣᠭᠠᠳᠣᠭᠠᠷ ᠤᠲᠣᠯᠣᠭᠠᠳᠣᠭᠠᠷ/ᠲᠣᠯᠣᠭᠠᠳᠣᠭᠠᠷ ᠤᠨᠠᠢᠮᠠᠳᠥᠭᠠᠷ/ᠨᠠᠢᠮᠠᠳᠥᠭᠠᠷ ᠤᠶᠢᠰᠥᠳᠥᠭᠡᠷ/ᠶᠢᠰᠥᠳᠥᠭᠡᠷ ᠠᠷᠪᠠᠳᠣᠭᠠᠷ/ᠤᠠᠷᠪᠠᠳᠣᠭᠠᠷ  |ᠲᠠ/ᠳᠠᠸᠠ ᠮᠢᠠᠠᠮᠠᠷ/ᠮᠢᠭ ᡀᠠ/ᡀᠠᠭᠪᠠ ᠫᠥᠷ/ᠫᠦᠷᠪᠦ ᠪᠠ/ᠪᠠᠰᠠᠩ ᠪᠢᠮ/ᠪᠢᠮᠪᠠ ᠨᠢ/ᠨᠢᠮ|᠊ᠷ ᠋ᠣᠨ ᠋ᠭᠠᠷᠠᠭ ᠠ ᠠᠷᠪᠠᠨ ᠢᠢᠨ ᠣᠨ ᠤ ᠤᠠᠷᠪᠠᠨ ᠤᠩ ᠨᠢᠭᠡᠳᠥᠭᠡᠷ ᠬᠣᠶᠠᠳᠣᠭᠠᠷ ᠰᠠᠷ|
moh|           |mon tue wed thu fri sat sun|m|
mrh|naw/nawh hmy/hmypi pam/pamih pach/pachawh pat/patô chhi/chhiepa khi/khihpa thlaz/thlazoh thlar/thlarâh phiata/pht phiapi/php di|hriatuanoh/hrt hrh/hriaheihnoh pak/pakhynoh pob/pohbiehnoh chu/chutyhnoh pachyhnoh kha/khazohnoh||
ms|jan/januari feb/februari mac apr/april mei jun jul/julai ogo/ogos sep/september okt/oktober nov/november dis/disember|isn/isnin sel/selasa rab/rabu kha/khamis jum/jumaat sab/sabtu ahad/ahd||
ms_Arab_BN|جانواري فيبواري مچ اڤريل مي جون جولاي ݢوس سيڤتيمبر اوکتوبر نوۏيمبر ديسيمبر|اثنين ثلاث رابو خميس جمعة سبتو احد||
ms_BN|jan/januari feb/februari mac apr/april mei jun jul/julai ogo/ogos sep/september okt/oktober nov/november dis/disember|isn sel rab kha jum sab ahd||
mt|jan/jannar fra/frar mar/marzu apr/april mej/mejju ġun/ġunju lul/lulju aww/awwissu set/settembru ott/ottubru nov/novembru diċ/diċembru|tne/tnejn tli/tlieta erb/erbgħa/l ħam/ħamis ġim/ġimgħa is/sib/sibt ħad/ħadd|il it ta|
mua|flo/loo cla/cokcwaklaŋne cki/cokcwaklii fmf/marfoo mad/madǝǝuutǝbijaŋ mamǝŋgwãafahbii/mbi mamǝŋgwãalii/mli madǝmbii/mam dǝɓlii/fde fmu/mundaŋ fgw/gwahlle fyu/yuru|comlaaɗii comzyiiɗii/czi cko/comkolle cka/comkaldǝɓlii cga/comgaisuu comzyeɓsuu/cze com/cya/yakke|fĩi|
mus|cuse hotvle tasahcuce tasahce ke kvco hiyuce hiyo otowoskuce otowoskv ehole |    nak/okkoskv cakʼcuse nettvʼcako|enhvteceskv enhvyvtke ennvrkvpv hvse nettv rakko rvfo|
myv|якш/якшамков дав/даволков эйз/эйзюрков чад/чадыков пан/панжиков ашт/аштемков мед/медьков ума/умарьков таш/таштамков ожо/ожоков сун/сундерьков аца/ацамков|атя/атяньчистэ вас/вастаньчистэ кун/куншкачистэ кал/калоньчистэ сюк/сюконьчистэ шля/шлямочистэ тар/таргочистэ||
naq|jan/ǃkhanni feb/ǃkhanǀgôab mar/ǀkhuuǁkhâb apr/ǃhôaǂkhaib may/ǃkhaitsâb gamaǀaeb/jun jul/ǂkhoesaob aoǁkhuumûǁkhâb/aug sep/taraǀkhuumûǁkhâb oct/ǂnûǁnâiseb nov/ǀhooǂgaeb dec/hôasoreǁkhâb|ma/mantaxtsees de/denstaxtsees wu/wunstaxtsees do/dondertaxtsees fr/fraitaxtsees sat/satertaxtsees son/sontaxtsees||
nb|jan/januar feb/februar mar/mars apr/april mai jun/juni jul/juli aug/august sep/september okt/oktober nov/november des/desember|man/mandag tir/tirsdag ons/onsdag tor/torsdag fre/fredag lør/lørdag søn/søndag||
nd|zib/zibandlela nhlo/nhlolanja mbi/mbimbitho mab/mabasa nkw/nkwenkwezi nhla/nhlangula ntu/ntulikazi ncw/ncwabakazi mpan/mpandula mfu/mfumfu lwe/lwezi mpal/mpalakazi|mvu/mvulo sib/sibili sit/sithathu sin/sine sih/sihlanu mgq/mgqibelo son/sonto||
nds|jan/januaar feb/februaar märz apr/april mai juni juli aug/august sep/september okt/oktover nov/november dez/dezember|ma/maandag di/dingsdag mi/middeweken du/dunnersdag fr/freedag sa/sünnavend sü/sünndag|de|
nl|jan/januari feb/februari maart/mrt apr/april mei jun/juni jul/juli aug/augustus sep/september okt/oktober nov/november dec/december|ma/maandag di/dinsdag wo/woensdag do/donderdag vr/vrijdag za/zaterdag zo/zondag||
nmg|matáhra ńmba ńlal ńna ńtan ńtuó hɛmbuɛrí lɔmbi rɛbvuâ  navǔr kris/krísimin|mɔ́n/mɔ́ndɔ mába/smb málal/sml mána/smn mabágá/mbs/má/sukul sas/sásadi sɔ́n|mafú ng ngwɛn sɔ́ndɔ wum|
nn|jan/januar feb/februar mar/mars apr/april mai jun/juni jul/juli aug/august sep/september okt/oktober nov/november des/desember|må/måndag ty/tysdag on/onsdag to/torsdag fr/fredag la/laurdag sø/søndag|kl|
nnh| kàg/ngwóŋ lepyè/shúm  tsɛ̀ɛ njÿoláʼ tyɛ̀b  mbÿɛ/ngwɔ̀ʼ tsetsáʼ/tàŋa mejwoŋó |  tsètsɛ̀ɛ    lyɛʼɛ́/sẅíŋtè|cÿó lyɛ̌ʼ lùm mbɔ́ɔntè mbʉ̀ŋ mvfò màga na saŋ tsetsɛ̀ɛ|
nr|jan/janabari feb/ufeberbari mat/umatjhi apr/apreli/u mey/meyi jun/juni jul/julayi arh/arhostosi sep/septemba okt/oktoba usi/usinyikhaba dis/disemba|mvu/umvulo bil/ulesibili lesithathu/tha ne/ulesine hla/ngolesihlanu gqi/umgqibelo son/usonto||
nso|jan/janeware feb/febereware mat/matšhe apo/aporele mei jun/june jul/julae ago/agosetose sep/setemere okt/oktobore nof/nofemere dis/disemere|mos/mošupologo bed/labobedi laboraro/rar labone/ne hla/labohlano mok/mokibelo lam/lamorena|ka|
nus|thar/tiop  duɔ̱ɔ̱/duɔ̱ɔ̱ŋ guak duä/duät kor/kornyoot pay/yie̱tni thoo/tho̱o̱r tɛɛ/tɛɛr laa/laath kur di̱i̱t/in/tid/tio̱p|jiec/la̱t rɛw diɔ̱k ŋuaan dhieec bäkɛl cäŋ/kuɔth|lätni pɛt|
nv|           |mon tue wed thu fri sat sun|m|
ny|jan/januwale feb/febuluwale mal/malichi epu/epulo mei jun/juni jul/julai oga/ogasiti sep/seputemba oku/okutoba nov/novemba dis/disemba|lem/lolemba lachiwiri/wir lachitatu/tat lachinayi/nai lachisanu/san loweruka/wer lamulungu/mul||
nyn|kbz/okwokubanza kbr/okwakabiri kst/okwakashatu kkn/okwakana ktn/okwakataana kmk/okwamukaaga kms/okwamushanju kmn/okwamunaana kmw/okwamwenda kkm knk/kumwe ibiri/knb|ork/orwokubanza okb/orwakabiri oks/orwakashatu okn/orwakana okt/orwakataano omk/orwamukaaga san/sande|na okwaikumi|
oc|gen/genièr feb/febrièr març abr/abril mai junh jul/julhet ago/agost set/setembre oct/octòbre nov/novembre dec/decembre|diluns dimars dimècres dijòus divendres dissabte dimenge|a d de|
oc_ES|gèr her/hereuèr mar/març abr/abriu mai jun/junh jur/juriòl ago/agost set/seteme oct/octobre nov/noveme dec/deseme|del/deluns dimars/dma dimèrcles/dmè dij/dijaus diu/diuendres dis/dissabte dim/dimenge|de|
oka|           |mon tue wed thu fri sat sun|m|
om|ama/amajjii gur/guraandhala bitootessa eebila/elb caamsaa/cam wax/waxabajjii ado/adoolessa hag/hagayya ful/fulbaana onk/onkoloolessa sadaasa mud/mudde|wiixata/wix kib/kibxata rob/roobii kam/kamisa jim/jimaata san/sanbata dil/dilbata||
or|ଜାନୁଆରୀ ଫେବୃଆରୀ ମାର୍ଚ୍ଚ ଅପ୍ରେଲ ମଇ ଜୁନ ଜୁଲାଇ ଅଗଷ୍ଟ ସେପ୍ଟେମ୍ବର ଅକ୍ଟୋବର ନଭେମ୍ବର ଡିସେମ୍ବର|ସୋମ/ସୋମବାର ମଙ୍ଗଳ/ମଙ୍ଗଳବାର ବୁଧ/ବୁଧବାର ଗୁରୁ/ଗୁରୁବାର ଶୁକ୍ର/ଶୁକ୍ରବାର ଶନି/ଶନିବାର ରବି/ରବିବାର||
os|янв/январы/январь фев/февр/февралы/февраль мар/март/мартъи/мартъийы апр/апрелы/апрель май/майы июны/июнь июлы/июль авг/август/августы сен/сент/сентябры/сентябрь окт/октябры/октябрь ноя/нояб/ноябры/ноябрь дек/декабры/декабрь|крс/къуырисӕр дцг/дыццӕг ӕрт/ӕртыццӕг цпр/цыппӕрӕм майрӕмбон/мрб сабат/сбт хуыцаубон/хцб|аз|
osa|𐓬𐓘𐓡𐓛͘𐓧𐓟  𐓵𐓘𐓜𐓣 𐓰𐓪𐓬𐓘 𐓮𐓘𐓰𐓘/𐓷𐓟𐓮𐓘𐓰𐓘 𐓯𐓘𐓬𐓟/𐓷𐓟𐓯𐓘𐓬𐓟 𐓬𐓟𐓵𐓪͘𐓬𐓘 𐓤𐓣𐓟𐓰𐓪𐓬𐓘 𐓧𐓟𐓜𐓛𐓲𐓟𐓷𐓣͘𐓤𐓟 𐓧𐓟𐓜𐓛 𐓷𐓣͘𐓸𐓲𐓣 |𐓬𐓘𐓡𐓛͘𐓧𐓣    𐓰𐓘/𐓵𐓘𐓲𐓘/𐓻𐓣͘ 𐓣͘𐓤𐓟/𐓪𐓤𐓘𐓸𐓟 𐓷𐓘𐓤𐓘͘𐓰𐓘𐓤𐓣|𐓘𐓧𐓣 𐓡𐓘͘𐓬𐓘 𐓨𐓣͘𐓪͘𐓬𐓘 𐓵𐓪͘𐓬𐓘 𐓷𐓟𐓰𐓪𐓬𐓘 𐓷𐓟𐓵𐓘𐓜𐓣 𐓷𐓟𐓵𐓪͘𐓬𐓘|
pa|ਜਨ/ਜਨਵਰੀ ਫ਼ਰ/ਫ਼ਰਵਰੀ ਮਾਰਚ ਅਪ੍ਰੈ/ਅਪ੍ਰੈਲ ਮਈ ਜੂਨ ਜੁਲਾ/ਜੁਲਾਈ ਅਗ/ਅਗਸਤ ਸਤੰ/ਸਤੰਬਰ ਅਕਤੂ/ਅਕਤੂਬਰ ਨਵੰ/ਨਵੰਬਰ ਦਸੰ/ਦਸੰਬਰ|ਸੋਮ/ਸੋਮਵਾਰ ਮੰਗਲ/ਮੰਗਲਵਾਰ ਬੁੱਧ/ਬੁੱਧਵਾਰ ਵੀਰ/ਵੀਰਵਾਰ ਸ਼ੁੱਕਰ/ਸ਼ੁੱਕਰਵਾਰ ਸ਼ਨੀ/ਸ਼ਨੀਵਾਰ ਐਤ/ਐਤਵਾਰ||
pap|yan/yanüari feb/febrüari mar/mart apr/aprel mei yün/yüni yül/yüli oug/ougùstùs sèp/sèptèmber òkt/òktober nov/novèmber des/desèmber|djaluna djamars djarason djaweps djabièrnè djasabra djadumingu||
pcm|jén/jénúári fẹ́b/fẹ́búári mach épr/éprel mee jun jul/julai ọgọ/ọgọst/ọ́gọ sẹp/sẹptẹ́mba ọkt/ọktóba nọv/nọvẹ́mba dis/disẹ́mba|mọ́n/mọ́ndè tiú/tiúzdè wẹ́n/wẹ́nẹ́zdè tọ́z/tọ́zdè fraí/fraídè sát/sátọdè sọ́n/sọ́ndè||
pi|           |mon tue wed thu fri sat sun|m|
pis|januare febuare mas eprel mei jun julae ogus septemba oktoba novemba disemba|mande tiusde wenesde tosde fraede satade sande||
pl|sty/styczeń/stycznia lut/lutego/luty mar/marca/marzec kwi/kwiecień/kwietnia maj/maja cze/czerwca/czerwiec lip/lipca/lipiec sie/sierpień/sierpnia wrz/wrzesień/września paź/październik/października lis/listopad/listopada gru/grudnia/grudzień|pon/poniedziałek wt/wtorek śr/środa czw/czwartek piątek/pt sob/sobota niedz/niedziela||
pms|gené fërvé mars avril magg giugn lugn agost stèmber utuber novèmber dzèmber|es/lun màrtes merco giòbia vënner saba dumìnica||
prg|rag/rags was/wassarins pūl/pūlis sak/sakkis zal/zallaws sīm/sīmenis līp/līpa dag/daggis sil/sillins spa/spallins lap/lapkrūtis sal/sallaws|pan/panadīli wis/wisasīdis pus/pussisawaiti ket/ketwirtiks pēn/pēntniks sab/sabattika nad/nadīli|mettas st|
pt|jan/janeiro fev/fevereiro mar/março abr/abril mai/maio jun/junho jul/julho ago/agosto set/setembro out/outubro nov/novembro dez/dezembro|seg/segunda ter/terça qua/quarta qui/quinta sex/sexta sáb/sábado dom/domingo|de feira|
pt_AO|jan/janeiro fev/fevereiro mar/março abr/abril mai/maio jun/junho jul/julho ago/agosto set/setembro out/outubro nov/novembro dez/dezembro|segunda terça quarta quinta sexta sábado domingo|de feira|
qu|ene/enero feb/febrero mar/marzo abr/abril may/mayo jun/junio jul/julio ago/agosto set/setiembre oct/octubre nov/noviembre dic/diciembre|lun/lunes martes mié/miércoles jue/jueves vie/viernes sab/sábado dom/domingo||
quc|    uroʼ  uwuq uwajxaq ubʼelej ulajuj rujulaʼj rukabʼlaʼj|   roʼ  wuq |ikʼ nabʼe qʼij ukabʼ ukaj urox uwaq|
rhg|           |mon tue wed thu fri sat sun|m|
rif|yen/yennayer feb/febrayer mar/mars yeb/yebril may/mayyu yun/yunyu yul/yulyu ɣuc/ɣuccet cut/cutembir kṭu/kṭuber nuw/nuwembir duj/dujembir|let/letnayen ttl/ttlat lar/larbeɛ lex/lexmis jje/jjemɛa sse/ssebt lḥe/lḥed||
rm|schan/schaner favr/favrer mars avr/avrigl matg zercl/zercladur fan/fanadur avust sett/settember oct/october nov/november dec/december|gli/glindesdi ma/mardi me/mesemna gie/gievgia ve/venderdi so/sonda du/dumengia|d da ils|
rn|mut/nzero gas/ruhuhuma ntwarante/wer mat/ndamukiza gic/rusama kam/ruheshi mukakaro/nya kan/nyandagaro nyakanga/nze gitugutu/ukw munyonyo/ugu kigarama/uku|mbe/mbere kab/kabiri gatatu/gtu kane gatanu/gnu gatandatu/gnd cu/indwi/w|ku wa|
ro|ian/ianuarie feb/februarie mar/martie apr/aprilie mai iun/iunie iul/iulie aug/august sept/septembrie oct/octombrie noiembrie/nov dec/decembrie|lun/luni marți mie/miercuri joi vin/vineri sâm/sâmbătă dum/duminică||
rof|kwanza kaili katatu kaana tanu sita saba nane tisa  moja mbili|ijt/ijumatatu ijn/ijumanne ijtn/ijumatano alh/alhamisi iju/ijumaa ijm/ijumamosi ijp/ijumapili|ikumi m mweri na wa|
ru|янв/январь/января февр/февраль/февраля мар/март/марта апр/апрель/апреля май/мая июн/июнь/июня июл/июль/июля авг/август/августа сент/сентябрь/сентября окт/октябрь/октября нояб/ноябрь/ноября дек/декабрь/декабря|пн/понедельник вт/вторник ср/среда четверг/чт пт/пятница сб/суббота воскресенье/вс|г|
rw|mut/mutarama gas/gashyantare wer/werurwe mat/mata gic/gicurasi kam/kamena nya/nyakanga kan/kanama nze/nzeri ukw/ukwakira ugu/ugushyingo uku/ukuboza|mbe/mbere kab/kabiri gatatu/gtu kane gatanu/gnu gatandatu/gnd cyu/cyumweru/ku|kuwa|
rwk|jan/januari feb/februari mac/machi apr/aprilyi mei jun/junyi jul/julyai ago/agusti sep/septemba okt/oktoba nov/novemba des/desemba|jtt/jumatatuu jnn/jumanne jtn/jumatanu alh/alhamisi iju/ijumaa jmo/jumamosi jpi/jumapilyi||
sah|тохс/тохсунньу олун/олунньу клн/кулун/тутар мсу/муус/устар ыам бэс от/отй атр/атырдьых балаҕан/блҕ алт/алтынньы сэт/сэтинньи ахс/ахсынньы|бн/бэнидиэнньик оп/оптуорунньук сэ/сэрэдэ чп/чэппиэр бэ/бээтиҥсэ сб/субуота баскыһыанньа/бс|күнэ сыл ыйа ыйын|
saq| waa oku/okuni  ime/imet  sap isi/isiet saa/saal tom tob tow|kun/kuni  ine/inet   kwe are|ee ile lapa le mderot obo ong sapa tomon waare wan|
sbp|mup/mupalangulwa mwi/mwitope msh mun/munyi mag/magali muj/mujimbi msp/mushipepo mpg/mupuguto munyense/mye mok/mokhu mus/musongandembwe muh/muhaano|jtt/jumatatu jnn/jumanne jtn/jumatano alahamisi/alh iju/ijumaa jmo/jumamosi mul/mulungu|mushende|
sc|ghe/ghennàrgiu fre/freàrgiu mar/martzu abr/abrile maj/maju làm/làmpadas trì/trìulas aus/austu cab/cabudanni santugaine/stg santandria/sta nad/nadale|lun/lunis martis mèr/mèrcuris giò/giòbia che/chenàbura sàb/sàbadu dom/domìniga|de su|
scn|jin/jinnaru fri/frivaru mar/marzu apr/aprili maj/maju giu/giugnu giugnettu/gnt agu/agustu sit/sittèmmiru utt/uttùviru nuv/nuvèmmiru dic/dicèmmiru|lun/lunnidìa martidìa mer/mercuridìa jov/jovidìa ven/venniridìa sab/sàbbatu dum/dumìnica||
sd|جنوري فيبروري مارچ اپريل مئي جون جولاءِ آگسٽ سيپٽمبر آڪٽوبر نومبر ڊسمبر|سومر اڱارو اربع خميس جمعو ڇنڇر آچر||
sd_Deva_IN|जन/जनवरी फर/फेबरवरी मार्च/मार्चु अप्रेल/अप्रै मई जून जु/जुला/जुलाई अग/आगस्ट सप्टे/सप्टेंबर आक्टोबर/ऑक्टो/ऑक्टोबर नवं/नवंबर डिसं/डिसंबर|सू/सूमर मंग/मंगलु ॿुध/ॿुधर विस/विस्पत जुम/जुमो छंछ/छंछर आर्त/आर्तवार||
se|ođđajagemánnu/ođđj guov/guovvamánnu njuk/njukčamánnu cuo/cuoŋománnu mies/miessemánnu geas/geassemánnu suoi/suoidnemánnu borg/borgemánnu čakč/čakčamánnu golg/golggotmánnu skáb/skábmamánnu juov/juovlamánnu|vuos/vuossárga maŋ/maŋŋebárga gask/gaskavahkku duor/duorasdat bear/bearjadat láv/lávvardat sotn/sotnabeaivi||
se_FI|ođđajagemánnu/ođđj guov/guovvamánnu njuk/njukčamánnu cuoŋ/cuoŋománnu mies/miessemánnu geas/geassemánnu suoi/suoidnemánnu borg/borgemánnu čakč/čakčamánnu golg/golggotmánnu skáb/skábmamánnu juov/juovlamánnu|má/mánnodat di/disdat ga/gaskavahkku du/duorastat be/bearjadat lá/lávvordat so/sotnabeaivi||
seh|jan/janeiro fev/fevreiro mar/marco abr/abril mai/maio jun/junho jul/julho aug/augusto set/setembro otu/otubro nov/novembro dec/decembro|chiposi/pos chipiri/pir chitatu/tat chinai/nai chishanu/sha sab/sabudu dim/dimingu|de|
ses|žan/žanwiye fee/feewiriye mar/marsi awi/awiril me žuw/žuweŋ žuy/žuyye ut sek/sektanbur okt/oktoobur noo/noowanbur dee/deesanbur|ati/atinni ata/atalaata ala/alarba alhamiisa/alm alz/alzuma asi/asibti alh/alhadi||
sg|nye/nyenye ful/fulundïgi mbä/mbängü ngu/ngubùe bêl/bêläwü fön/föndo len/lengua kük/kükürü mvu/mvuka ngb/ngberere nab/nabändüru kak/kakauka|ûse ptâ usïö okü lâp/lâpôsö lây/lâyenga bikua/ôko|bk bïkua|
sgs|           |mon tue wed thu fri sat sun|m|
shi|ⵉⵏⵏ/ⵉⵏⵏⴰⵢⵔ ⴱⵕⴰ/ⴱⵕⴰⵢⵕ ⵎⴰⵕ/ⵎⴰⵕⵚ ⵉⴱⵔ/ⵉⴱⵔⵉⵔ ⵎⴰⵢ/ⵎⴰⵢⵢⵓ ⵢⵓⵏ/ⵢⵓⵏⵢⵓ ⵢⵓⵍ/ⵢⵓⵍⵢⵓⵣ ⵖⵓⵛ/ⵖⵓⵛⵜ ⵛⵓⵜ/ⵛⵓⵜⴰⵏⴱⵉⵔ ⴽⵜⵓ/ⴽⵜⵓⴱⵔ ⵏⵓⵡ/ⵏⵓⵡⴰⵏⴱⵉⵔ ⴷⵓⵊ/ⴷⵓⵊⴰⵏⴱⵉⵔ|ⴰⵢⵏ/ⴰⵢⵏⴰⵙ ⴰⵙⵉ/ⴰⵙⵉⵏⴰⵙ ⴰⴽⵕ/ⴰⴽⵕⴰⵙ ⴰⴽⵡ/ⴰⴽⵡⴰⵙ ⴰⵙⵉⵎ/ⵙⵉⵎⵡⴰⵙ ⴰⵙⵉⴹ/ⴰⵙⵉⴹⵢⴰⵙ ⴰⵙⴰ/ⴰⵙⴰⵎⴰⵙ||
shi_Latn_MA|inn/innayr bṛa/bṛayṛ maṛ/maṛṣ ibr/ibrir may/mayyu yun/yunyu yul/yulyuz ɣuc/ɣuct cut/cutanbir ktu/ktubr nuw/nuwanbir duj/dujanbir|ayn/aynas asi/asinas akṛ/akṛas akw/akwas asim/asimwas asiḍ/asiḍyas asa/asamas||
shn|ၸၼ်ႇ/ၸၼ်ႇဝႃႇရီႇ ၾႅပ်ႇ/ၾႅပ်ႇဝႃႇရီႇ မၢတ်ႉၶျ် ဢေႇ/ဢေႇပရႄႇ မေႇ ၸုၼ်ႇ ၸူႇ/ၸူႇလၢႆႇ ဢေႃး/ဢေႃးၵၢတ်ႉ သႅပ်ႇ/သႅပ်ႇထႅမ်ႇပႃႇ ဢွၵ်ႇ/ဢွၵ်ႇထူဝ်ႇပႃႇ ၼူဝ်ႇ/ၼူဝ်ႇဝႅမ်ႇပႃႇ တီႇ/တီႇသႅမ်ႇပႃႇ|ဝၼ်းၸၼ်/ၸၼ် ဝၼ်းဢင်းၵၢၼ်း/ၵၢၼ်း ပုတ်ႉ/ဝၼ်းပုတ်ႉ ဝၼ်းၽတ်း/ၽတ်း ဝၼ်းသုၵ်း/သုၵ်း ဝၼ်းသဝ်/သဝ် တိတ်ႉ/ဝၼ်းဢႃးတိတ်ႉ||
si|දුරුතු නවම් මැදින් බක් වෙසක් පොසොන් ඇසළ නිකිණි බිනර වප් ඉල් උඳුවප්|සඳුදා අඟහ/අඟහරුවාදා බදාදා බ්/රහස්/රහස්පතින්දා සිකු/සිකුරාදා සෙන/සෙනසුරාදා ඉරිදා||
sid|           |san/sanyo maakisanyo/mak roowe/row ham/hamuse arb/arbe qid/qidaame sam/sambata|m|
sk|jan/január/januára feb/február/februára mar/marca/marec apr/apríl/apríla máj/mája jún/júna júl/júla aug/august/augusta sep/september/septembra okt/október/októbra nov/november/novembra dec/december/decembra|po/pondelok ut/utorok st/streda št/štvrtok pi/piatok so/sobota ne/nedeľa||
skr|جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر|سوموار منگل ٻدھ خمیس جمعہ چھݨ اتوار||
sl|jan/januar feb/februar mar/marec apr/april maj jun/junij jul/julij avg/avgust sep/september okt/oktober nov/november dec/december|pon/ponedeljek tor/torek sre/sreda čet/četrtek pet/petek sob/sobota ned/nedelja||
sma|           |mon tue wed thu fri sat sun|m|
smj|           |mon tue wed thu fri sat sun|m|
smn|uđiv/uđđâivemáánu kuovâ/kuovâmáánu njuhčâ/njuhčâmáánu cuáŋui/cuáŋuimáánu vyesi/vyesimáánu kesi/kesimáánu syeini/syeinimáánu porge/porgemáánu čohčâ/čohčâmáánu roovvâd/roovvâdmáánu skammâ/skammâmáánu juovlâ/juovlâmáánu|vuo/vuossargâ maj/majebargâ kos/koskokko tuo/tuorâstâh vás/vástuppeivi láv/lávurdâh pas/pasepeivi||
sms|           |mon tue wed thu fri sat sun|m|
sn|ndi/ndira kuk/kukadzi kur/kurume kub/kubvumbi chivabvu/chv chikumi/chk chg/chikunguru nya/nyamavhuvhu gun/gunyana gum/gumiguru mbu/mbudzi zvi/zvita|muv/muvhuro chipiri/chp chitatu/cht china/chn chishanu/chs mug/mugovera svo/svondo||
so|jan/janaayo/jannaayo feb/febraayo maarso/mar abr/abriil maayo/may jun/juun lul/luulyo agosto/ogosto/ogs seb/sebteembar/sebtembar okt/oktoobar nof/noofeembar dis/diseembar|isn/isniin talaado/tldo arbaco/arbc khamiis/khms jimco/jmc sabti/sbti axad/axd||
sq|jan/janar shk/shkurt mar/mars pri/prill maj qer/qershor korr/korrik gush/gusht sht/shtator tet/tetor nën/nëntor dhj/dhjetor|hën/hënë martë mër/mërkurë enj/enjte pre/premte shtunë die/diel|e|
sr|јан/јануар феб/фебруар мар/март апр/април мај јун јул авг/август сеп/септембар окт/октобар нов/новембар дец/децембар|пон/понедељак уто/уторак сре/среда чет/четвртак пет/петак суб/субота нед/недеља||
sr_BA|јан/јануар феб/фебруар мар/март апр/април мај јун јул авг/август сеп/септембар окт/октобар нов/новембар дец/децембар|пон/понедјељак уто/уторак сри/сриједа чет/четвртак пет/петак суб/субота нед/недјеља||
sr_Cyrl_ME|јан/јануар феб/фебруар март апр/април мај јун јул авг/август септ/септембар окт/октобар нов/новембар дец/децембар|пон/понедељак уто/уторак сре/сриједа чет/четвртак пет/петак суб/субота нед/недјеља||
sr_Cyrl_XK|јан/јануар феб/фебруар март апр/април мај јун јул авг/август септ/септембар окт/октобар нов/новембар дец/децембар|пон/понедељак уто/уторак сре/среда чет/четвртак пет/петак суб/субота нед/недеља||
sr_Latn_BA|jan/januar feb/februar mar/mart apr/april maj jun jul avg/avgust sep/septembar okt/oktobar nov/novembar dec/decembar|pon/ponedjeljak uto/utorak sri/srijeda čet/četvrtak pet/petak sub/subota ned/nedjelja||
sr_Latn_ME|jan/januar feb/februar mart apr/april maj jun jul avg/avgust sept/septembar okt/oktobar nov/novembar dec/decembar|pon/ponedeljak uto/utorak sre/srijeda čet/četvrtak pet/petak sub/subota ned/nedjelja||
sr_Latn_RS|jan/januar feb/februar mar/mart apr/april maj jun jul avg/avgust sep/septembar okt/oktobar nov/novembar dec/decembar|pon/ponedeljak uto/utorak sre/sreda čet/četvrtak pet/petak sub/subota ned/nedelja||
sr_Latn_XK|jan/januar feb/februar mart apr/april maj jun jul avg/avgust sept/septembar okt/oktobar nov/novembar dec/decembar|pon/ponedeljak uto/utorak sre/sreda čet/četvrtak pet/petak sub/subota ned/nedelja||
ss|bhi/bhimbidvwane indlovana/van indlovu/lenkhulu/vol mab/mabasa inkhwekhweti/nkh inhlaba/nhl kho/kholwane ingci/ngc inyoni/nyo imphala/mph lwe/lweti ingongoni/ngo|mso/umsombuluko bil/lesibili lesitsatfu/tsa lesine/ne hla/lesihlanu mgc/umgcibelo lisontfo/son||
ssy|qun nah cig/ciggilta agd/agda/baxis alsa/cax/caxah qas/qasa qad/qado leq/liiqen way/waysu dit/diteli xim/ximoli kax/kaxxa|san/sani sal/salus rab/rabuq cam/camus jum/jumqata  nab/naba|dirri garablu kudo qunxa sambat|
st|phe/pherekgong hlakola/kol hlakubele/hlb mme/mmesa mot/motsheanong jan/phupjane phupu/upu pha/phato leo/lwetse mph/mphalane pudungwana/pun tsh/tshitwe|mantaha/mma bed/labobedi laboraro/rar labone/ne hla/labohlano moq/moqebelo son/sontaha||
su|jan/januari péb/pébruari mar/maret apr/april méi jun/juni jul/juli ags/agustus sép/séptémber okt/oktober nop/nopémber dés/désémber|sen/senén sal/salasa reb/rebo kem/kemis jum/jumaah sap/saptu minggu/mng||
sus|dundulenyi lɛbɛrɛbɛrɛ linlinyi lambɛ figui sansanyi barakha falɛ sɔra khabidon libiti ferefuna|tɛnɛn talatɛ mɛta tanmɛ fɔenti simiti lakhati||
suz|           |mon tue wed thu fri sat sun|m|
suz_Sunu_NP|𑯏𑯈𑯍𑯈𑯅𑯄𑯃 𑯙𑯂𑯎𑯅𑯄𑯈𑯄𑯃 𑯇𑯖𑯄𑯌 𑯈𑯉𑯄𑯃𑯐 𑯇𑯂 𑯏𑯅𑯍 𑯏𑯅𑯐𑯖𑯃 𑯈𑯊𑯈𑯒𑯞 𑯒𑯂𑯉𑯞𑯃𑯇𑯎𑯈𑯄 𑯈𑯆𑯞𑯅𑯎𑯈𑯄 𑯍𑯑𑯎𑯂𑯇𑯎𑯈𑯄 𑯀𑯃𑯒𑯂𑯇𑯎𑯈𑯄|𑯁𑯖̍𑯒𑯍𑯖̍𑯠𑯁𑯃 𑯄𑯃𑯇𑯒𑯃𑯍𑯖̍𑯠𑯁𑯃 𑯀𑯅𑯇𑯒𑯃𑯍𑯖̍𑯠𑯁𑯃 𑯋𑯑𑯐𑯙𑯖𑯍𑯖̍𑯠𑯁𑯃 𑯊𑯃𑯐𑯙𑯖𑯍𑯖̍𑯠𑯁𑯃 𑯄𑯂𑯐𑯙𑯖𑯍𑯖̍𑯠𑯁𑯃 𑯌𑯂𑯄𑯂𑯍𑯖̍𑯠𑯁𑯃||
sv|jan/januari feb/februari mars apr/april maj juni juli aug/augusti sep/september okt/oktober nov/november dec/december|mån/måndag tis/tisdag ons/onsdag tors/torsdag fre/fredag lör/lördag sön/söndag||
sw|jan/januari feb/februari mac/machi apr/aprili mei jun/juni jul/julai ago/agosti sep/septemba okt/oktoba nov/novemba des/desemba|jumatatu jumanne jumatano alhamisi ijumaa jumamosi jumapili||
syr| ܒܫܒܛ/ܫܒܛ ܐܕܪ/ܒܐܕܪ ܒܢܝܣܢ/ܢܝܣܢ ܐܝܪ/ܒܐܝܪ ܒܚܙܝܪܢ/ܚܙܝܪܢ ܒܬܡܘܙ/ܬܡܘܙ ܐܒ/ܒܐܒ ܐܝܠܘܠ/ܒܐܝܠܘܠ   |ܬܪܝܢ/ܬܪܝܢܒܫܒܐ ܬܠܬ/ܬܠܬܒܫܒܐ ܐܪܒܥ/ܐܪܒܥܒܫܒܐ ܚܡܫ/ܚܡܫܒܫܒܐ ܥܪܘ/ܥܪܘܒܬܐ ܫܒܬܐ ܚܕ/ܚܕܒܫܒܐ|ܐ ܐܚܪܝܐ ܒ ܒܟܢܘܢ ܒܬܫܪܝܢ ܟܢܘܢ ܩܕܡܝܐ ܬܫܪܝܢ|
szl|sty/stycznia/styczyń lut/lutego/luty mar/marca/marzec kwi/kwieciyń/kwietnia moj/moja czy/czyrwca/czyrwiec lip/lipca/lipiec siy/siyrpiyń/siyrpnia wrz/wrzesiyń/września paź/październik/października lis/listopad/listopada gru/grudnia/grudziyń|pyń/pyńdziałek wto/wtorek str/strzoda szt/sztwortek piō/piōntek sob/sobota niy/niydziela|ô|
ta|ஜன/ஜனவரி பிப்/பிப்ரவரி மார்/மார்ச் ஏப்/ஏப்ரல் மே ஜூன் ஜூலை ஆக/ஆகஸ்ட் செப்/செப்டம்பர் அக்/அக்டோபர் நவ/நவம்பர் டிச/டிசம்பர்|திங்/திங்கள் செவ்/செவ்வாய் புத/புதன் வியா/வியாழன் வெள்/வெள்ளி சனி ஞாயி/ஞாயிறு||
te|జన/జనవరి ఫిబ్ర/ఫిబ్రవరి మార్చి ఏప్రి/ఏప్రిల్ మే జూన్ జులై ఆగ/ఆగస్టు సెప్టెం/సెప్టెంబర్ అక్టో/అక్టోబర్ నవం/నవంబర్ డిసెం/డిసెంబర్|సోమ/సోమవారం మంగళ/మంగళవారం బుధ/బుధవారం గురు/గురువారం శుక్ర/శుక్రవారం శని/శనివారం ఆది/ఆదివారం||
teo|orara/rar muk/omuk kwa/okwamg dun/el/odung mar/omaruk king/mod/ol/omodok jol/ojola opedel/ped osokosokoma/sok otibar/tib lab/olabor opoo/poo|bar/nakaebarasa aar/nakaare nakauni/uni nakaung/on/ung kan/nakakany nakasabiti/sab jum/nakaejuma||
tg|янв/январ фев/феврал мар/март апр/апрел май июн июл авг/август сен/сентябр окт/октябр ноя/ноябр дек/декабр|душанбе/дшб сешанбе/сшб чоршанбе/чшб панҷшанбе/пшб ҷмъ/ҷумъа шанбе/шнб якшанбе/яшб||
ti|ጥሪ ለካ/ለካቲት መጋ/መጋቢት ሚያ/ሚያዝያ ጉንበት/ግን ሰነ ሓም/ሓምለ ነሓ/ነሓሰ መስ/መስከረም ጥቅ/ጥቅምቲ ሕዳ/ሕዳር ታሕ/ታሕሳስ|ሰኑ/ሰኑይ ሰሉ/ሰሉስ ረቡ/ረቡዕ ሓሙ/ሓሙስ ዓር/ዓርቢ ቀዳ/ቀዳም ሰን/ሰንበት||
tig|ጃንዩ/ጃንዩወሪ ፌብሩ/ፌብሩወሪ ማርች ኤፕረ/ኤፕረል ሜይ ጁን ጁላይ ኦገስ/ኦገስት ሴፕቴ/ሴፕቴምበር ኦክተ/ኦክተውበር ኖቬም/ኖቬምበር ዲሴም/ዲሴምበር|ሰኖ/ሰኖ፡ ታላሸ/ታላሸኖ፡ ኣረር/ኣረርባዓ፡ ከሚሽ/ከሚሽ፡ ጅምዓ/ጅምዓት፡ ን/ንኢሽ፡ ዓባይ፡|ም ሰ ሰንበት ዓ ዮም|
tk|ýan/ýanwar few/fewral mar/mart apr/aprel maý iýun iýul awg/awgust sen/sentýabr okt/oktýabr noý/noýabr dek/dekabr|duş/duşenbe siş/sişenbe çar/çarşenbe pen/penşenbe ann/anna şen/şenbe ýek/ýekşenbe||
tn|fer/ferikgong tlh/tlhakole mop/mopitlo mor/moranang mot/motsheganong see/seetebosigo phu/phukwi pha/phatwe lwe/lwetse dip/diphalane ngw/ngwanatsele sed/sedimonthole|mos/mosupologo labb/labobedi laboraro/labr labn/labone labotlhano/labt mat/matlhatso tsh/tshipi|ka|
to|sān/sānuali fēp/fēpueli maʻa/maʻasi ʻepe/ʻepeleli mē sun/sune siu/siulai ʻaok/ʻaokosi sēp/sēpitema ʻoka/ʻokatopa nōv/nōvema tīs/tīsema|mōn/mōnite tūs/tūsite pul/pulelulu tuʻa/tuʻapulelulu fal/falaite tok/tokonaki sāp/sāpate||
tok|           |      |esun la mun sike suno tenpo|
tpi|jan/janueri feb/februeri mas epr/epril me jun jul/julai oga/ogas sep/septemba okt/oktoba nov/novemba des/desemba|man tun tri fon fra sar san||
tr|oca/ocak şub/şubat mar/mart nis/nisan may/mayıs haz/haziran tem/temmuz ağu/ağustos eyl/eylül eki/ekim kas/kasım ara/aralık|pazartesi/pzt sal/salı çar/çarşamba per/perşembe cum/cuma cmt/cumartesi paz/pazar||
trv|kii dhi tri/tru spat/spi rii/rima mataru/mti emi/empitu mai/maspat mngari/mni mxi mxk mxd|kin/tgkingal tgdha tgtru spa/tgspac rim/tgrima mat/tgmataru emp|dha idas iyax jiyax kingal maxal sngayan|
trw|جنوری فروری مارچ اپریل مئ جون جولائی اگست ستمبر اکتوبر نومبر دسمبر|دُوشیمے گھن چارشیمے شیمے/پَئ شُوگار لَو ایکشیمے|آنگا|
ts|sun/sunguti nyenyenyani/yan kul/nyenyankulu dzi/dzivamisoko mud/mudyaxihi kho/khotavuxika maw/mawuwani mha/mhawuri ndz/ndzhati nhl/nhlangula huk/hukuri n/w/wendzamhala|mus/musumbhunuku bir/ravumbirhi har/ravunharhu ne/ravumune ravuntlhanu/tlh mug/mugqivela son/sonta||
tt|гыйн/гыйнвар фев/февраль мар/март апр/апрель май июнь июль авг/август сент/сентябрь окт/октябрь нояб/ноябрь дек/декабрь|дүш/дүшәмбе сиш/сишәмбе чәр/чәршәмбе пәнҗ/пәнҗешәмбе җом/җомга шим/шимбә якш/якшәмбе|ел|
twq|žan/žanwiye fee/feewiriye mar/marsi awi/awiril me žuw/žuweŋ žuy/žuyye ut sek/sektanbur okt/oktoobur noo/noowanbur dee/deesanbur|ati/atinni ata/atalaata ala/alarba alhamiisa/alm alz/alzuma asi/asibti alh/alhadi||
tyv|янв/январь февр/февраль мар/март апр/апрель май июн/июнь июл/июль авг/август сент/сентябрь окт/октябрь нояб/ноябрь дек/декабрь|пн/понедельник вт/вторник ср/среда четверг/чт пт/пятница сб/суббота улуг/ух/хүн|ч|
tzm|yen/yennayer yeb/yebrayer mar/mars ibr/ibrir may/mayyu yun/yunyu yul/yulyuz ɣuc/ɣuct cut/cutanbir kṭu/kṭuber nwa/nwanbir duj/dujanbir|ayn/aynas asinas/asn akr/akras akw/akwas asimwas/asm asiḍyas/asḍ asa/asamas||
ug|يانۋار فېۋرال مارت ئاپرېل ماي ئىيۇن ئىيۇل ئاۋغۇست سېنتەبىر ئۆكتەبىر نويابىر دېكابىر|دۈ/دۈشەنبە سە/سەيشەنبە چا/چارشەنبە پە/پەيشەنبە جۈ/جۈمە شە/شەنبە يە/يەكشەنبە||
uk|січ/січень/січня лют/лютий/лютого бер/березень/березня квіт/квітень/квітня трав/травень/травня черв/червень/червня лип/липень/липня серп/серпень/серпня вер/вересень/вересня жовт/жовтень/жовтня лист/листопад/листопада груд/грудень/грудня|пн/понеділок вт/вівторок середа/ср четвер/чт пʼятниця/пт сб/субота нд/неділя|р|
ur|جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر|پیر منگل بدھ جمعرات جمعہ ہفتہ اتوار||
uz|yan/yanvar fev/fevral mar/mart apr/aprel may iyn/iyun iyl/iyul avg/avgust sen/sentabr okt/oktabr noy/noyabr dek/dekabr|dush/dushanba sesh/seshanba chor/chorshanba pay/payshanba jum/juma shan/shanba yak/yakshanba||
uz_Cyrl_UZ|янв/январ фев/феврал мар/март апр/апрел май июн июл авг/август сен/сентябр окт/октябр ноя/ноябр дек/декабр|душ/душанба сеш/сешанба чор/чоршанба пай/пайшанба жум/жума шан/шанба якш/якшанба||
vai|ꔞꔀꕮꕊ/ꖨꖕꔞ ꕒꕡ/ꕒꕡꖝꖕ ꕾꖺ ꖢꖕ ꖑꕱ ꖱꘋ ꖱꕞ/ꖱꕞꔤ ꗛꔕ ꕢꕌ ꕭꖃ ꔞꘋ/ꔞꘋꕔꕿ/ꕸꖃꗏ ꖨꖕꗏ/ꗏꖺꕮꕊ|ꗳꗡꘉ ꕚꕞꕚ ꕉꕞꕒ ꕉꔤꕆꕢ ꕉꔤꕀꕮ ꔻꔬꔳ ꕞꕌꔵ|ꕪꕴ ꖨꖕ|
vai_Latn_LR|           |tɛɛnɛɛ talata alaba aimisa aijima siɓiti lahadi|m|
ve|pha/phando luh/luhuhi ṱhafamuhwe/ṱhf lam/lambamai shu/shundunthule fulwi/lwi fulwana/lwa ṱha/ṱhangule khu/khubvumedzi tsh/tshimedzi ḽar/ḽara nye/nyendavhusiku|mus/musumbuluwo vhi/ḽavhuvhili rar/ḽavhuraru ḽavhuṋa/ṋa ḽavhuṱanu/ṱan mug/mugivhela swo/swondaha||
vec|jen/jenaro feb/febraro mar/marso apr/aprile maj/majo jug/jugno luj/lujo ago/agosto set/setenbre oto/otobre nov/novenbre dez/dezenbre|lun/luni marti mer/mèrcore zob/zoba vèn/vènare sab/sabo dom/doménega||
vi|           |hai ba tư năm sáu bảy chủ/cn/nhật|thg tháng thứ|
vmw|janeiru fevereiru marsu abril maiu junyu julyu agostu setembru outubru novembru dezembru|nihiku/noolempwa namaanli namararu namaxexe namathanu esaabadu ettiminku||
vo|yan/yanul/yanula feb/febul/febula mäz/mäzul/mäzula prilul/prilula/prl may/mayul/mayula yun/yunul/yunula yul/yulul/yulula gst/gustul/gustula set/setul/setula tob/tobul/tobula/ton nov/novul/novula dek/dekul/dekula|mu tu ve dö fr zä su|d id|
vun|jan/januari feb/februari mac/machi apr/aprilyi mei jun/junyi jul/julyai ago/agusti sep/septemba okt/oktoba nov/novemba des/desemba|jtt/jumatatuu jnn/jumanne jtn/jumatanu alh/alhamisi iju/ijumaa jmo/jumamosi jpi/jumapilyi||
wa|           |mon tue wed thu fri sat sun|m|
wae|jen/jenner hor/hornig mär/märze abr/abrille mei/meije brá/bráčet hei/heiwet öig/öigšte her/herbštmánet wím/wímánet win/wintermánet chr/chrištmánet|män/mäntag ziš/zištag mit/mittwuč fró/fróntag fri/fritag sam/samštag sun/sunntag||
wal|ጃንዩ/ጃንዩወሪ ፌብሩ/ፌብሩወሪ ማርች ኤፕረ/ኤፕረል ሜይ ጁን ጁላይ ኦገስ/ኦገስት ሴፕቴ/ሴፕቴምበር ኦክተ/ኦክተውበር ኖቬም/ኖቬምበር ዲሴም/ዲሴምበር|ሳይኖ/ሳይኖ፥ ማቆሳኛ/ማቆሳኛ፥ አሩዋ/አሩዋ፥ ሃሙሳ/ሃሙሳ፥ አርባ/አርባ፥ ቄራ/ቄራ፥ ወጋ/ወጋ፥|ላይታ ጋላሳ ግሮተታ|
wbp|           |mon tue wed thu fri sat sun|m|
wo|sam/samwiyee few/fewriyee mar/mars awr/awril mee suw/suwe sul/sulet ut sàt/sàttumbar okt/oktoobar now/nowàmbar des/desàmbar|alt/altine tal/talaata àla/àlarba alx/alxamis àjj/àjjuma ase/aseer dib/dibéer||
xdq|           |mon tue wed thu fri sat sun|m|
xh|jan/janyuwari feb/februwari mat/matshi epr/epreli mey/meyi jun/juni jul/julayi aga/agasti sep/sept/septemba okt/okthoba/okthobha nov/novemba dis/disemba|mvu/mvulo lwesb/lwesibini lwesithathu/tha lwesine/sin hla/lwesihlanu mgq/mgqibelo caw/cawe||
xnr|जनवरी/जन॰ फ़रवरी/फ़र॰ मार्च अप्रैल मई जून जुलाई/जुल॰ अगस्त/अग॰ सितंबर/सित॰ अक्तूबर/अक्तू॰ नवंबर/नव॰ दिसंबर/दिस॰|सोआर मंगल/मंगलवार बुध/बुधवार वीर/वीरवार शुक्कर/शुक्करवार शनि/शनिच्चरवार तोआर||
xog|jan/janwaliyo feb/febwaliyo mar/marisi apu/apuli maa/maayi juu/juuni jul/julaayi agu/agusito seb/sebuttemba oki/okitobba nov/novemba des/desemba|bala/balaza kubi/owokubili kusa/owokusatu kuna/olokuna kuta/olokutaanu muka/olomukaaga sabi/sabiiti||
yav|kutúan/oólí/pikítíkítie kándíɛ/siɛyɛ́ kátátúɛ/ɔnsúmbɔl kénie/mesiŋ ensil/kátánuɛ ɔsɔn efute pisuyú puɔs kátíɛ/putúk makandikɛ pilɔndɔ́|md/móndie muányáŋmóndie/mw et/metúkpíápɛ kl/kúpélimetúkpiapɛ feléte/fl ss/séselé sd/sɔ́ndiɛ|i imɛŋ o oóli ú|
yi|יאַנ/יאַנואַר פֿעב/פֿעברואַר מערץ אַפּר/אַפּריל מיי יוני יולי אויג/אויגוסט סעפּ/סעפּטעמבער אקט/אקטאבער נאוו/נאוועמבער דעצ/דעצעמבער|מאָנטיק דינסטיק מיטוואך דאנערשטיק פֿרײַטיק שבת זונטיק|טן|
yo|ṣẹ́rẹ́ èrèlè ẹrẹ̀nà ìgbé ẹ̀bibi òkúdu agẹmọ ògún owewe ọ̀wàrà bélú ọ̀pẹ̀|ajé ìsẹ́gun ọjọ́rú ọjọ́bọ ẹtì àbámẹ́ta àìkú|oṣù ọjọ́|
yo_BJ|shɛ́rɛ́ èrèlè ɛrɛ̀nà ìgbé ɛ̀bibi òkúdu agɛmɔ ògún owewe ɔ̀wàrà bélú ɔ̀pɛ̀|ajé ìsɛ́gun ɔjɔ́rú ɔjɔ́bɔ ɛtì àbámɛ́ta àìkú|oshù ɔjɔ́|
yrl|ye mk ms id pu py pm ps pi putimaã/yp yy ym|mur/murakipí mmk mms sup/supapá yuk/yukuakú sau/saurú mit/mituú|irũdí mukũi murakí musapíri pú yepé|
yue|           |星期一 星期二 星期三 星期四 星期五 星期六 星期|上晝 下午 下晝 中午 凌晨 午夜 夜晚 朝早 清晨|
yue_CN|           |星期一 星期二 星期三 星期四 星期五 星期六 星期||
za|ndwenit ndwenngeih ndwensam ndwenseiq ndwenngux ndwenloeg ndwencaet ndwenbet ndwengouj  it ndwencibngeih|singhgizit singhgizngeih singhgizsam singhgizseiq singhgizhaj singhgizroek ngoenzsinghgiz|ndwencib|
zgh|ⵉⵏⵏ/ⵉⵏⵏⴰⵢⵔ ⴱⵕⴰ/ⴱⵕⴰⵢⵕ ⵎⴰⵕ/ⵎⴰⵕⵚ ⵉⴱⵔ/ⵉⴱⵔⵉⵔ ⵎⴰⵢ/ⵎⴰⵢⵢⵓ ⵢⵓⵏ/ⵢⵓⵏⵢⵓ ⵢⵓⵍ/ⵢⵓⵍⵢⵓⵣ ⵖⵓⵛ/ⵖⵓⵛⵜ ⵛⵓⵜ/ⵛⵓⵜⴰⵏⴱⵉⵔ ⴽⵜⵓ/ⴽⵜⵓⴱⵔ ⵏⵓⵡ/ⵏⵓⵡⴰⵏⴱⵉⵔ ⴷⵓⵊ/ⴷⵓⵊⴰⵏⴱⵉⵔ|ⴰⵢⵏ/ⴰⵢⵏⴰⵙ ⴰⵙⵉ/ⴰⵙⵉⵏⴰⵙ ⴰⴽⵕ/ⴰⴽⵕⴰⵙ ⴰⴽⵡ/ⴰⴽⵡⴰⵙ ⴰⵙⵉⵎ/ⴰⵙⵉⵎⵡⴰⵙ ⴰⵙⵉⴹ/ⴰⵙⵉⴹⵢⴰⵙ ⴰⵙⴰ/ⴰⵙⴰⵎⴰⵙ||
zh|一 二 三 四 五 六 七 八 九 十 十一 十二|周一/星期一 周二/星期二 周三/星期三 周四/星期四 周五/星期五 周六/星期六 周/星期||
zh_HK|           |星期一/週一 星期二/週二 星期三/週三 星期四/週四 星期五/週五 星期六/週六 星期/週|上午 下午 中午 凌晨 午夜 早上 晚上|
zh_Hans_HK|一 二 三 四 五 六 七 八 九 十 十一 十二|周一/星期一 周二/星期二 周三/星期三 周四/星期四 周五/星期五 周六/星期六 周/星期|上午 下午 中午 凌晨 午夜 早上 晚上|
zh_Hant_MY|           |星期一/週一 星期二/週二 星期三/週三 星期四/週四 星期五/週五 星期六/週六 星期/週|上午 下午 中午 凌晨 午夜 晚上 清晨|
zh_Latn_CN|           |mon tue wed thu fri sat sun|m|
zu|jan/januwari feb/februwari mas/mashi eph/ephreli mey/meyi jun/juni jul/julayi aga/agasti sep/septhemba okt/okthoba nov/novemba dis/disemba|mso/umsombuluko bil/ulwesibili tha/ulwesithathu sin/ulwesine hla/ulwesihlanu mgq/umgqibelo isonto/son||
', chr(10))) as line
)

select
    cells[1] as language,  -- as in locales
    cells[2] as months,  -- January to December; a / parts the spellings of one
    cells[3] as weekdays,  -- Monday to Sunday, likewise
    cells[4] as fillers  -- the other words that its dates have
from (select string_split(line, '|') as cells from lines where line <> '')
