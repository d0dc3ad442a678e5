-- How each territory's locales write dates and numbers.
-- Grain: one row per locale.
-- Written by scripts/cldr_tables.py from CLDR, under the Unicode License v3. Do not edit.
with lines as (  -- noqa: disable=LT05
    select unnest(string_split('
aa_DJ|aa_DJ|dmy|.|,||
aa_ER|aa|dmy|.|,||
aa_ET|aa|dmy|.|,||
ab_GE|ab|dmy|.|,||
ady_JO|ady||,| ||
ady_RU|ady||,| ||
ady_TR|ady_TR||,| ||
af_NA|af||,| ||
af_ZA|af||,| ||
agq_CM|agq|dmy|,| ||
ak_GH|ak|dmy|.|,||
am_ET|am|dmy|.|,||
an_ES|an|dmy|.|,||
ann_NG|ann||.|,||
apc_SY|apc||.|,||
ar_001|ar|dmy|.|,||
ar_AE|ar|dmy|.|,||
ar_DZ|ar_DZ|dmy|,|.||
ar_EH|ar|dmy|.|,||
ar_LY|ar|dmy|,|.||
ar_MA|ar_MA|dmy|,|.||
ar_TN|ar_DZ|dmy|,|.||
arn_CL|arn||.|,||
ary_MA|ary||.|,||
asa_TZ|asa|dmy|.|,||
ast_ES|ast|dmy|,|.||
az_AZ|az|dmy|,|.||
az_Cyrl_AZ|az_Cyrl_AZ|dmy|.|,||
az_Latn_AZ|az|dmy|,|.||
ba_RU|ba|dmy|,| ||
bal_Arab_PK|bal|dmy|.|,||
bal_Latn_PK|bal_Latn_PK|dmy|.|,||
bal_PK|bal|dmy|.|,||
bas_CM|bas|dmy|,| ||
be_BY|be|dmy|,| ||
bem_ZM|bem|dmy|.|,||
bew_ID|bew|dmy|.|,||
bez_TZ|bez|dmy|.|,||
bg_BG|bg|dmy|,| ||
blo_BJ|blo|mdy|,| ||
blt_VN|blt||.|,||
bm_ML|bm|dmy|.|,||
bm_Nkoo_ML|bm_Nkoo_ML|dmy|.|,||
bn_IN|bn_IN|dmy|.|,|True|
bo_CN|bo||.|,||
bo_IN|bo||.|,||
br_FR|br|dmy|,| ||
brh_PK|brh|dmy|.|,||
brx_IN|brx|dmy|.|,|True|
bs_BA|bs|dmy|,|.||
bs_Cyrl_BA|bs_Cyrl_BA|dmy|,|.||
bs_Latn_BA|bs|dmy|,|.||
bss_CM|bss||.|,||
bua_RU|bua||,| ||
byn_ER|byn|dmy|.|,||
ca_AD|ca|dmy|,|.||
ca_ES|ca|dmy|,|.||
ca_FR|ca|dmy|,|.||
ca_IT|ca|dmy|,|.||
cad_US|cad|mdy|.|,||
cch_NG|cch|ymd|.|,||
ce_RU|ce||.|,||
ceb_PH|ceb|mdy|.|,||
cgg_UG|cgg|dmy|.|,||
cho_US|cho||.|,||
chr_US|chr|mdy|.|,||
cic_US|cic|mdy|.|,||
co_FR|co|dmy|.|,||
cop_EG|cop|mdy|.|,||
cs_CZ|cs|dmy|,| ||
csw_CA|csw||.|,||
cu_RU|cu||.|,||
cv_RU|cv||,| ||
cy_GB|cy|dmy|.|,||
da_DK|da|dmy|,|.||
da_GL|da|dmy|,|.||
dav_KE|dav|dmy|.|,||
de_AT|de_AT|dmy|,|.||
de_BE|de|dmy|,|.||
de_CH|de|dmy|.|''||
de_DE|de|dmy|,|.||
de_IT|de_AT|dmy|,|.||
de_LI|de|dmy|.|''||
de_LU|de|dmy|,|.||
dje_NE|dje|dmy|.| ||
doi_IN|doi|dmy|.|,||
dsb_DE|dsb|dmy|,|.||
dua_CM|dua|dmy|,| ||
dv_MV|dv|dmy|.|,|True|
dyo_SN|dyo|dmy|,| ||
ebu_KE|ebu|dmy|.|,||
ee_GH|ee|mdy|.|,||
ee_TG|ee_TG|mdy|.|,||
el_CY|el|dmy|,|.||
el_GR|el|dmy|,|.||
en_001|en_001|dmy|.|,||
en_150|en_001|dmy|.|,||
en_AE|en|dmy|.|,||
en_AG|en_001|dmy|.|,||
en_AI|en_001|dmy|.|,||
en_AS|en|mdy|.|,||
en_AT|en_001|dmy|,|.||
en_AU|en_001|dmy|.|,||
en_BB|en_001|dmy|.|,||
en_BE|en_001|dmy|,|.||
en_BI|en|mdy|.|,||
en_BM|en_001|dmy|.|,||
en_BS|en_001|dmy|.|,||
en_BW|en_001|dmy|.|,||
en_BZ|en_001|dmy|.|,||
en_CA|en||.|,||
en_CC|en_001|dmy|.|,||
en_CH|en_001|dmy|.|''||
en_CK|en_001|dmy|.|,||
en_CM|en_001|dmy|.|,||
en_CX|en_001|dmy|.|,||
en_CY|en_001|dmy|.|,||
en_CZ|en_001|dmy|,| ||
en_DE|en_001|dmy|,|.||
en_DG|en_001|dmy|.|,||
en_DK|en_001|dmy|,|.||
en_DM|en_001|dmy|.|,||
en_Dsrt_US|en_Dsrt_US||.|,||
en_EE|en_001|dmy|,| ||
en_ER|en_001|dmy|.|,||
en_ES|en_001|dmy|,|.||
en_FI|en_001|dmy|,| ||
en_FJ|en_001|dmy|.|,||
en_FK|en_001|dmy|.|,||
en_FM|en_001|dmy|.|,||
en_FR|en_001|dmy|,| ||
en_GB|en_001|dmy|.|,||
en_GD|en_001|dmy|.|,||
en_GE|en_001|dmy|,| ||
en_GG|en_001|dmy|.|,||
en_GH|en_001|dmy|.|,||
en_GI|en_001|dmy|.|,||
en_GM|en_001|dmy|.|,||
en_GS|en_001|dmy|.|,||
en_GU|en|mdy|.|,||
en_GY|en_001|dmy|.|,||
en_HK|en_001|dmy|.|,||
en_HU|en_001|dmy|,| ||
en_ID|en_001|dmy|,|.||
en_IE|en_001|dmy|.|,||
en_IL|en_001|dmy|.|,||
en_IM|en_001|dmy|.|,||
en_IN|en_001|dmy|.|,|True|
en_IO|en_001|dmy|.|,||
en_IT|en_001|dmy|,|.||
en_JE|en_001|dmy|.|,||
en_JM|en_001|dmy|.|,||
en_JP|en||.|,||
en_KE|en_001|dmy|.|,||
en_KI|en_001|dmy|.|,||
en_KN|en_001|dmy|.|,||
en_KY|en_001|dmy|.|,||
en_LC|en_001|dmy|.|,||
en_LR|en_001|dmy|.|,||
en_LS|en_001|dmy|.|,||
en_LT|en_001|dmy|,| ||
en_LV|en_001|dmy|,| ||
en_MG|en_001|dmy|.|,||
en_MH|en|mdy|.|,||
en_MO|en_001|dmy|.|,||
en_MP|en|mdy|.|,||
en_MS|en_001|dmy|.|,||
en_MT|en_001|dmy|.|,||
en_MU|en_001|dmy|.|,||
en_MV|en_001|dmy|.|,||
en_MW|en_001|dmy|.|,||
en_MY|en_001|dmy|.|,||
en_NA|en_001|dmy|.|,||
en_NF|en_001|dmy|.|,||
en_NG|en_001|dmy|.|,||
en_NL|en_001|dmy|,|.||
en_NO|en_001|dmy|,| ||
en_NR|en_001|dmy|.|,||
en_NU|en_001|dmy|.|,||
en_NZ|en_001|dmy|.|,||
en_PG|en_001|dmy|.|,||
en_PH|en|mdy|.|,||
en_PK|en_001|dmy|.|,||
en_PL|en_001|dmy|,|.||
en_PN|en_001|dmy|.|,||
en_PR|en|mdy|.|,||
en_PT|en_001|dmy|,| ||
en_PW|en_001|dmy|.|,||
en_RO|en_001|dmy|,|.||
en_RW|en_001|dmy|.|,||
en_SB|en_001|dmy|.|,||
en_SC|en_001|dmy|.|,||
en_SD|en_001|dmy|.|,||
en_SE|en_001||,| ||
en_SG|en_001|dmy|.|,||
en_SH|en_001|dmy|.|,||
en_SI|en_001|dmy|,|.||
en_SK|en_001|dmy|,| ||
en_SL|en_001|dmy|.|,||
en_SS|en_001|dmy|.|,||
en_SX|en_001|dmy|.|,||
en_SZ|en_001|dmy|.|,||
en_Shaw_GB|en_Shaw_GB|dmy|.|,||
en_TC|en_001|dmy|.|,||
en_TK|en_001|dmy|.|,||
en_TO|en_001|dmy|.|,||
en_TT|en_001|dmy|.|,||
en_TV|en_001|dmy|.|,||
en_TZ|en_001|dmy|.|,||
en_UA|en_001|dmy|,| ||
en_UG|en_001|dmy|.|,||
en_UM|en|mdy|.|,||
en_US|en|mdy|.|,||
en_VC|en_001|dmy|.|,||
en_VG|en_001|dmy|.|,||
en_VI|en|mdy|.|,||
en_VU|en_001|dmy|.|,||
en_WS|en_001|dmy|.|,||
en_ZA|en_001||,| ||
en_ZM|en_001|dmy|.|,||
en_ZW|en_001|dmy|.|,||
eo_001|eo||,| ||
es_419|es_419|dmy|.|,||
es_AR|es_419|dmy|,|.||
es_BO|es_419|dmy|,|.||
es_BR|es_419|dmy|.|,||
es_BZ|es_419|dmy|.|,||
es_CL|es_CL|dmy|,|.||
es_CO|es_CL|dmy|,|.||
es_CR|es_419|dmy|,| ||
es_CU|es_419|dmy|.|,||
es_DO|es_419|dmy|.|,||
es_EA|es|dmy|,|.||
es_EC|es_419|dmy|,|.||
es_ES|es|dmy|,|.||
es_GQ|es|dmy|,|.||
es_GT|es_419|dmy|.|,||
es_HN|es_419|dmy|.|,||
es_IC|es|dmy|,|.||
es_MX|es_419|dmy|.|,||
es_NI|es_419|dmy|.|,||
es_PA|es_419|mdy|.|,||
es_PE|es_PE|dmy|.|,||
es_PH|es|dmy|,|.||
es_PR|es_419|mdy|.|,||
es_PY|es_CL|dmy|,|.||
es_SV|es_419|dmy|.|,||
es_US|es_419|dmy|.|,||
es_UY|es_PE|dmy|,|.||
es_VE|es_CL|dmy|,|.||
et_EE|et|dmy|,| ||
eu_ES|eu|ymd|,|.||
ewo_CM|ewo|dmy|,| ||
ff_BF|ff|dmy|,| ||
ff_CM|ff|dmy|,| ||
ff_GH|ff|dmy|,| ||
ff_GM|ff|dmy|,| ||
ff_GN|ff|dmy|,| ||
ff_GW|ff|dmy|,| ||
ff_LR|ff|dmy|,| ||
ff_Latn_BF|ff|dmy|,| ||
ff_Latn_CM|ff|dmy|,| ||
ff_Latn_GH|ff|dmy|,| ||
ff_Latn_GM|ff|dmy|,| ||
ff_Latn_GN|ff|dmy|,| ||
ff_Latn_GW|ff|dmy|,| ||
ff_Latn_LR|ff|dmy|,| ||
ff_Latn_MR|ff|dmy|,| ||
ff_Latn_NE|ff|dmy|,| ||
ff_Latn_NG|ff|dmy|,| ||
ff_Latn_SL|ff|dmy|,| ||
ff_Latn_SN|ff|dmy|,| ||
ff_MR|ff|dmy|,| ||
ff_NE|ff|dmy|,| ||
ff_NG|ff|dmy|,| ||
ff_SL|ff|dmy|,| ||
ff_SN|ff|dmy|,| ||
fi_FI|fi|dmy|,| ||
fil_PH|fil|mdy|.|,||
fo_DK|fo|dmy|,|.||
fo_FO|fo|dmy|,|.||
fr_BE|fr|dmy|,| ||
fr_BF|fr|dmy|,| ||
fr_BI|fr|dmy|,| ||
fr_BJ|fr|dmy|,| ||
fr_BL|fr|dmy|,| ||
fr_CA|fr_CA||,| ||
fr_CD|fr|dmy|,| ||
fr_CF|fr|dmy|,| ||
fr_CG|fr|dmy|,| ||
fr_CH|fr|dmy|,|''||
fr_CI|fr|dmy|,| ||
fr_CM|fr|dmy|,| ||
fr_DJ|fr|dmy|,| ||
fr_DZ|fr|dmy|,| ||
fr_FR|fr|dmy|,| ||
fr_GA|fr|dmy|,| ||
fr_GF|fr|dmy|,| ||
fr_GN|fr|dmy|,| ||
fr_GP|fr|dmy|,| ||
fr_GQ|fr|dmy|,| ||
fr_HT|fr|dmy|,| ||
fr_KM|fr|dmy|,| ||
fr_LU|fr|dmy|,|.||
fr_MA|fr_MA|dmy|,| ||
fr_MC|fr|dmy|,| ||
fr_MF|fr|dmy|,| ||
fr_MG|fr|dmy|,| ||
fr_ML|fr|dmy|,| ||
fr_MQ|fr|dmy|,| ||
fr_MR|fr|dmy|,| ||
fr_MU|fr|dmy|,| ||
fr_NC|fr|dmy|,| ||
fr_NE|fr|dmy|,| ||
fr_PF|fr|dmy|,| ||
fr_PM|fr|dmy|,| ||
fr_RE|fr|dmy|,| ||
fr_RW|fr|dmy|.|,||
fr_SC|fr|dmy|,| ||
fr_SN|fr|dmy|,| ||
fr_SY|fr|dmy|,| ||
fr_TD|fr|dmy|,| ||
fr_TG|fr|dmy|,| ||
fr_TN|fr|dmy|,| ||
fr_VU|fr|dmy|,| ||
fr_WF|fr|dmy|,| ||
fr_YT|fr|dmy|,| ||
frr_DE|frr|dmy|.|,||
fur_IT|fur|dmy|.|,||
fy_NL|fy|dmy|,|.||
ga_GB|ga|dmy|.|,||
ga_IE|ga|dmy|.|,||
gaa_GH|gaa|mdy|.|,||
gd_GB|gd|dmy|.|,||
gez_ER|gez|dmy|.|,||
gez_ET|gez|dmy|.|,||
gl_ES|gl|dmy|,| ||
gn_PY|gn||.|,||
gsw_CH|gsw|dmy|.|''||
gsw_FR|gsw|dmy|.|''||
gsw_LI|gsw|dmy|.|''||
gu_IN|gu|dmy|.|,|True|
guz_KE|guz|dmy|.|,||
gv_IM|gv|dmy|.|,||
ha_Arab_NG|ha_Arab_NG||.|,||
ha_Arab_SD|ha_Arab_NG||.|,||
ha_GH|ha|dmy|.|,||
ha_NE|ha|dmy|.|,||
ha_NG|ha|dmy|.|,||
ha_SD|ha_Arab_NG||.|,||
haw_US|haw|dmy|.|,||
he_IL|he|dmy|.|,||
hi_IN|hi|dmy|.|,|True|
hi_Latn_IN|hi_Latn_IN|dmy|.|,|True|
hr_BA|hr|dmy|,|.||
hr_HR|hr|dmy|,|.||
hrx_BR|hrx||.|,||
hsb_DE|hsb|dmy|,|.||
ht_HT|ht||,| ||
hu_HU|hu||,| ||
hy_AM|hy|dmy|,| ||
ia_001|ia|dmy|,|.||
id_ID|id|dmy|,|.||
ie_EE|ie|dmy|,| ||
ig_NG|ig|dmy|.|,||
ii_CN|ii||.|,||
io_001|io||.|,||
is_IS|is|dmy|,|.||
isv_001|isv||.|,||
isv_Cyrl_001|isv||.|,||
isv_Latn_001|isv||.|,||
it_CH|it|dmy|.|''||
it_IT|it|dmy|,|.||
it_SM|it|dmy|,|.||
it_VA|it|dmy|,|.||
iu_CA|iu|mdy|.|,||
iu_Latn_CA|iu_Latn_CA||.|,||
ja_JP|ja||.|,||
jbo_001|jbo||.|,||
jgo_CM|jgo||,|.||
jmc_TZ|jmc|dmy|.|,||
jv_ID|jv|dmy|,|.||
ka_GE|ka|dmy|,| ||
kaa_Cyrl_UZ|kaa|dmy|.|,||
kaa_Latn_UZ|kaa_Latn_UZ||.|,||
kaa_UZ|kaa|dmy|.|,||
kab_DZ|kab|dmy|,| ||
kaj_NG|kaj|ymd|.|,||
kam_KE|kam|dmy|.|,||
kbd_RU|kbd||,| ||
kbd_TR|kbd_TR||,| ||
kcg_NG|kcg|ymd|.|,||
kde_TZ|kde|dmy|.|,||
kea_CV|kea|dmy|,| ||
kek_GT|kek|dmy|.|,||
ken_CM|ken||.|,||
kgp_BR|kgp|dmy|,|.||
khq_ML|khq|dmy|.| ||
ki_KE|ki|dmy|.|,||
kk_Arab_CN|kk_Arab_CN|dmy|.| ||
kk_CN|kk_Arab_CN|dmy|.| ||
kk_Cyrl_KZ|kk|dmy|,| ||
kk_KZ|kk|dmy|,| ||
kkj_CM|kkj|dmy|,|.||
kl_GL|kl||,|.||
kln_KE|kln|dmy|.|,||
km_KH|km|dmy|.|,||
kn_IN|kn|dmy|.|,||
ko_CN|ko_CN|ymd|.|,||
ko_KP|ko|ymd|.|,||
ko_KR|ko|ymd|.|,||
kok_Deva_IN|kok|dmy|.|,|True|
kok_IN|kok|dmy|.|,|True|
kok_Latn_IN|kok_Latn_IN|dmy|.|,|True|
kpe_GN|kpe||.|,||
kpe_LR|kpe||.|,||
ks_Deva_IN|ks_Deva_IN|dmy|.|,||
ksb_TZ|ksb|dmy|.|,||
ksf_CM|ksf|dmy|,| ||
ksh_DE|ksh|dmy|.|,||
ku_Arab_IQ|ku_Arab_IQ||.|,||
ku_IQ|ku_Arab_IQ||.|,||
ku_Latn_IQ|ku|dmy|,|.||
ku_Latn_SY|ku|dmy|,|.||
ku_Latn_TR|ku|dmy|,|.||
ku_SY|ku|dmy|,|.||
ku_TR|ku|dmy|,|.||
kw_GB|kw|dmy|.|,||
kxv_Deva_IN|kxv_Deva_IN|dmy|.|,|True|
kxv_IN|kxv|dmy|.|,|True|
kxv_Latn_IN|kxv|dmy|.|,|True|
kxv_Orya_IN|kxv_Orya_IN|dmy|.|,|True|
kxv_Telu_IN|kxv_Telu_IN|dmy|.|,|True|
ky_KG|ky|dmy|,| ||
la_VA|la|dmy|.|,||
lag_TZ|lag|dmy|.|,||
lb_LU|lb|dmy|,|.||
lg_UG|lg|dmy|.|,||
lij_IT|lij|dmy|,|.||
lkt_US|lkt|mdy|.|,||
lld_IT|lld|dmy|,|.||
lmo_IT|lmo||.|,||
ln_AO|ln|dmy|,|.||
ln_CD|ln|dmy|,|.||
ln_CF|ln|dmy|,|.||
ln_CG|ln|dmy|,|.||
lo_LA|lo|dmy|,|.||
lt_LT|lt||,| ||
ltg_LV|ltg||.|,||
lu_CD|lu|dmy|,|.||
luo_KE|luo|dmy|.|,||
luy_KE|luy|dmy|.|,||
lv_LV|lv|dmy|,| ||
lzz_TR|lzz||.|,||
mai_IN|mai|dmy|.|,||
mas_KE|mas|dmy|.|,||
mas_TZ|mas|dmy|.|,||
mdf_RU|mdf||.|,||
mer_KE|mer|dmy|.|,||
mfe_MU|mfe|dmy|.| ||
mg_MG|mg||.|,||
mgh_MZ|mgh|dmy|,|.||
mgo_CM|mgo||.|,||
mhn_IT|mhn||.|,||
mi_NZ|mi|dmy|.|,||
mic_CA|mic||.|,||
mk_MK|mk|dmy|,|.||
ml_IN|ml|dmy|.|,|True|
mn_CN|mn_CN||.|,||
mn_MN|mn||.|,||
mn_Mong_CN|mn_CN||.|,||
mn_Mong_MN|mn_Mong_MN||.|,||
moh_CA|moh||.|,||
mrh_IN|mrh||.|,||
mrh_MM|mrh||.|,||
ms_Arab_BN|ms_Arab_BN|dmy|,|.||
ms_Arab_MY|ms_Arab_BN|dmy|.|,||
ms_BN|ms_BN|dmy|,|.||
ms_ID|ms|dmy|,|.||
ms_MY|ms|dmy|.|,||
ms_SG|ms|dmy|.|,||
mt_MT|mt|dmy|.|,||
mua_CM|mua|dmy|,|.||
mus_US|mus|mdy|.|,||
myv_RU|myv||.|,||
naq_NA|naq|dmy|.|,||
nb_NO|nb|dmy|,| ||
nb_SJ|nb|dmy|,| ||
nd_ZW|nd|dmy|.|,||
nds_DE|nds|dmy|.|,||
nds_NL|nds|dmy|.|,||
nl_AW|nl|dmy|,|.||
nl_BE|nl|dmy|,|.||
nl_BQ|nl|dmy|,|.||
nl_CW|nl|dmy|,|.||
nl_NL|nl|dmy|,|.||
nl_SR|nl|dmy|,|.||
nl_SX|nl|dmy|,|.||
nmg_CM|nmg|dmy|,| ||
nn_NO|nn|dmy|,| ||
nnh_CM|nnh|dmy|,|.||
nr_ZA|nr||,| ||
nso_ZA|nso||.|,||
nus_SS|nus|dmy|.|,||
nv_US|nv||.|,||
ny_MW|ny||.|,||
nyn_UG|nyn|dmy|.|,||
oc_ES|oc_ES|dmy|.|,||
oc_FR|oc|dmy|.|,||
oka_CA|oka||.|,||
oka_US|oka||.|,||
om_ET|om|mdy|.|,||
om_KE|om|mdy|.|,||
or_IN|or|mdy|.|,|True|
os_GE|os|dmy|.|,||
os_RU|os|dmy|.|,||
osa_US|osa|mdy|.|,||
pa_Guru_IN|pa|dmy|.|,|True|
pa_IN|pa|dmy|.|,|True|
pap_AW|pap|dmy|.|,||
pap_CW|pap|dmy|.|,||
pcm_NG|pcm|dmy|.|,||
pi_GB|pi||.|,||
pi_Latn_GB|pi||.|,||
pis_SB|pis||.|,||
pl_PL|pl|dmy|,| ||
pms_IT|pms||,|.||
prg_PL|prg|dmy|.|,||
pt_AO|pt_AO|dmy|,| ||
pt_BR|pt|dmy|,|.||
pt_CH|pt_AO|dmy|,| ||
pt_CV|pt_AO|dmy|,| ||
pt_GQ|pt_AO|dmy|,| ||
pt_GW|pt_AO|dmy|,| ||
pt_LU|pt_AO|dmy|,| ||
pt_MO|pt_AO|dmy|,| ||
pt_MZ|pt_AO|dmy|,| ||
pt_PT|pt_AO|dmy|,| ||
pt_ST|pt_AO|dmy|,| ||
pt_TL|pt_AO|dmy|,| ||
qu_BO|qu|dmy|,|.||
qu_EC|qu|dmy|.|,||
qu_PE|qu|dmy|.|,||
quc_GT|quc|dmy|.|,||
rhg_BD|rhg||.|,||
rhg_MM|rhg||.|,||
rhg_Rohg_BD|rhg||.|,||
rhg_Rohg_MM|rhg||.|,||
rif_MA|rif|dmy|.|,||
rm_CH|rm|dmy|,| ||
rn_BI|rn|dmy|,|.||
ro_MD|ro|dmy|,|.||
ro_RO|ro|dmy|,|.||
rof_TZ|rof|dmy|.|,||
ru_BY|ru|dmy|,| ||
ru_KG|ru|dmy|,| ||
ru_KZ|ru|dmy|,| ||
ru_MD|ru|dmy|,| ||
ru_RU|ru|dmy|,| ||
ru_UA|ru|dmy|,| ||
rw_RW|rw||,|.||
rwk_TZ|rwk|dmy|.|,||
sah_RU|sah|ymd|,| ||
saq_KE|saq|dmy|.|,||
sbp_TZ|sbp|dmy|.|,||
sc_IT|sc|dmy|,|.||
scn_IT|scn|dmy|,|.||
sd_Deva_IN|sd_Deva_IN|mdy|.|,||
sd_IN|sd_Deva_IN|mdy|.|,||
se_FI|se_FI|dmy|,| ||
se_NO|se||,| ||
se_SE|se||,| ||
seh_MZ|seh|dmy|,|.||
ses_ML|ses|dmy|.| ||
sg_CF|sg|dmy|,|.||
sgs_LT|sgs||.|,||
shi_Latn_MA|shi_Latn_MA|dmy|,| ||
shi_MA|shi|dmy|,| ||
shi_Tfng_MA|shi|dmy|,| ||
shn_MM|shn||.|,||
si_LK|si||.|,||
sid_ET|sid|dmy|.|,||
sk_SK|sk|dmy|,| ||
skr_PK|skr||.|,||
sl_SI|sl|dmy|,|.||
sma_NO|sma||.|,||
sma_SE|sma||.|,||
smj_NO|smj||.|,||
smj_SE|smj||.|,||
smn_FI|smn|dmy|,| ||
sms_FI|sms||.|,||
sn_ZW|sn||.|,||
so_DJ|so|dmy|.|,||
so_ET|so|dmy|.|,||
so_KE|so|dmy|.|,||
so_SO|so|dmy|.|,||
sq_AL|sq|dmy|,| ||
sq_MK|sq|dmy|,| ||
sq_XK|sq|dmy|,| ||
sr_BA|sr_BA|dmy|,|.||
sr_Cyrl_BA|sr_BA|dmy|,|.||
sr_Cyrl_ME|sr_Cyrl_ME|dmy|,|.||
sr_Cyrl_RS|sr|dmy|,|.||
sr_Cyrl_XK|sr_Cyrl_XK|dmy|,|.||
sr_Latn_BA|sr_Latn_BA|dmy|,|.||
sr_Latn_ME|sr_Latn_ME|dmy|,|.||
sr_Latn_RS|sr_Latn_RS|dmy|,|.||
sr_Latn_XK|sr_Latn_XK|dmy|,|.||
sr_ME|sr_Latn_ME|dmy|,|.||
sr_RS|sr|dmy|,|.||
sr_XK|sr_Cyrl_XK|dmy|,|.||
ss_SZ|ss||,| ||
ss_ZA|ss||,| ||
ssy_ER|ssy|dmy|.|,||
st_LS|st||.|,||
st_ZA|st||.|,||
su_ID|su|dmy|,|.||
su_Latn_ID|su|dmy|,|.||
sus_GN|sus||.|,||
sus_SL|sus||.|,||
suz_Deva_NP|suz||.|,||
suz_NP|suz||.|,||
suz_Sunu_NP|suz_Sunu_NP||.|,||
sv_AX|sv|dmy|,| ||
sv_FI|sv|dmy|,| ||
sv_SE|sv||,| ||
sw_CD|sw|dmy|,|.||
sw_KE|sw|dmy|.|,||
sw_TZ|sw|dmy|.|,||
sw_UG|sw|dmy|.|,||
syr_IQ|syr|dmy|.|,||
syr_SY|syr|dmy|.|,||
szl_PL|szl|dmy|.|,||
ta_IN|ta|dmy|.|,|True|
ta_LK|ta|dmy|.|,|True|
ta_MY|ta|dmy|.|,||
ta_SG|ta|dmy|.|,||
te_IN|te|dmy|.|,|True|
teo_KE|teo|dmy|.|,||
teo_UG|teo|dmy|.|,||
tg_TJ|tg|dmy|,| ||
ti_ER|ti|mdy|.|,||
ti_ET|ti|mdy|.|,||
tig_ER|tig|dmy|.|,||
tk_TM|tk|dmy|,| ||
tn_BW|tn||.|,||
tn_ZA|tn||.|,||
to_TO|to|dmy|.| ||
tok_001|tok||,| ||
tpi_PG|tpi|dmy|.|,||
tr_CY|tr|dmy|,|.||
tr_TR|tr|dmy|,|.||
trv_TW|trv||.|,||
trw_PK|trw|dmy|.|,||
ts_ZA|ts||,| ||
tt_RU|tt|dmy|,| ||
twq_NE|twq|dmy|.| ||
tyv_RU|tyv||.| ||
tzm_MA|tzm|dmy|,| ||
ug_CN|ug||.|,||
uk_UA|uk|dmy|,| ||
ur_PK|ur|dmy|.|,||
uz_Cyrl_UZ|uz_Cyrl_UZ|dmy|,| ||
uz_Latn_UZ|uz|dmy|,| ||
uz_UZ|uz|dmy|,| ||
vai_LR|vai|dmy|.|,||
vai_Latn_LR|vai_Latn_LR|dmy|.|,||
vai_Vaii_LR|vai|dmy|.|,||
ve_ZA|ve||,| ||
vec_IT|vec|dmy|,| ||
vi_VN|vi|dmy|,|.||
vmw_MZ|vmw||.|,||
vo_001|vo||.|,||
vun_TZ|vun|dmy|.|,||
wa_BE|wa||.|,||
wae_CH|wae||.|,||
wal_ET|wal|dmy|.|,||
wbp_AU|wbp||.|,||
wo_SN|wo|dmy|,|.||
xdq_RU|xdq||.|,||
xh_ZA|xh|mdy|.| ||
xnr_IN|xnr|dmy|.|,|True|
xog_UG|xog|dmy|.|,||
yav_CM|yav|dmy|,| ||
yi_UA|yi|dmy|.|,||
yo_BJ|yo_BJ|dmy|.|,||
yo_NG|yo|dmy|.|,||
yrl_BR|yrl|dmy|,|.||
yrl_CO|yrl|dmy|,|.||
yrl_VE|yrl|dmy|,|.||
yue_CN|yue_CN||.|,||
yue_HK|yue||.|,||
yue_Hans_CN|yue_CN||.|,||
yue_Hant_CN|yue_CN||.|,||
yue_Hant_HK|yue||.|,||
yue_Hant_MO|yue||.|,||
yue_MO|yue||.|,||
za_CN|za||.|,||
zgh_MA|zgh|dmy|,| ||
zh_CN|zh||.|,||
zh_HK|zh_HK|dmy|.|,||
zh_Hans_CN|zh||.|,||
zh_Hans_HK|zh_Hans_HK|dmy|.|,||
zh_Hans_MO|zh_Hans_HK|dmy|.|,||
zh_Hans_MY|zh_Hans_HK||.|,||
zh_Hans_SG|zh_Hans_HK|dmy|.|,||
zh_Hant_HK|zh_HK|dmy|.|,||
zh_Hant_MO|zh_HK|dmy|.|,||
zh_Hant_MY|zh_Hant_MY||.|,||
zh_Hant_TW|zh_Hant_MY||.|,||
zh_Latn_CN|zh_Latn_CN||.|,||
zh_MO|zh_HK|dmy|.|,||
zh_MY|zh_Hans_HK||.|,||
zh_SG|zh_Hans_HK|dmy|.|,||
zh_TW|zh_Hant_MY||.|,||
zu_ZA|zu||.|,||
', chr(10))) as line
)

select
    cells[1] as locale,  -- as in locales
    cells[2] as language,  -- as in locales
    nullif(cells[3], '') as date_order,  -- as in locales
    cells[4] as decimal_mark,  -- as in locales
    cells[5] as group_mark,  -- as in locales
    cells[6] <> '' as has_lakhs  -- as in locales
from (select string_split(line, '|') as cells from lines where line <> '')
