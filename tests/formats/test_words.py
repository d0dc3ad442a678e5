"""Each known kind of row with its meaning, and the files of each language."""

import pytest
from support import Batch, Workspace, export, lines

import tieout
from tieout.project import PROJECT

KINDS = {
    "paypal": {
        "payment": "Website Payment|PreApproved Payment Bill User Payment|Donation Payment"
        "|Payment Received|Handyzahlung|PayPal Express-Zahlung|Zahlung im Einzugsverfahren"
        "|Paiement préapprouvé d'un utilisateur de facture de paiement"
        "|Don envoyé|Pagamento preautorizzato utenza|Pagamento de doação"
        "|Express Checkout-betaling|Pago con Pago exprés|ウェブペイメント",
        "refund": "Payment Refund|Payment Reversal|Instant Payment Review (IPR) reversal"
        "|Rückzahlung|Remboursement de paiement|Rimborso di pagamento"
        "|Reembolso de pago|Reversión de pago|Terugbetaling",
        "withheld tax": "Tax collected by partner",
        "fees": "Konfliktgebühr|Chargeback Fee|Fee Reversal|Reversión de comisión",
        "chargebacks": "Chargeback|Contracargo",
        "payouts": "General Withdrawal - Bank Account|Auto-sweep"
        "|Reversal of ACH Withdrawal Transaction|Allgemeine Abbuchung"
        "|Virement standard|Retrait initié par l'utilisateur"
        "|Trasferimento avviato dall'utente|Prelievo generico"
        "|Retirada geral - Conta bancária"
        "|Recursos transferidos para sua conta bancária|Retiro general"
        "|Algemene opname",
        "hold": "Payment Hold|Payment Release"
        "|Cancellation of Hold for Dispute Resolution"
        "|Account Hold for Open Authorization"
        "|Rückbuchung allgemeiner Einbehaltung|Suspension de paiement"
        "|Déblocage de paiement|Solde suspendu pour enquête sur un litige"
        "|Storno di blocco conto generico|Retención para disputa",
        "deposit": "Bank Deposit to PP Account|Funds Added From a Bank Account"
        "|Charge from Credit Card|Bankgutschrift auf PayPal-Konto"
        "|Überweisung als Zahlungsquelle|Allgemeine Abbuchung von Kreditkarte"
        "|Virement par carte bancaire standard|Débit sur carte bancaire"
        "|Bonifico bancario sul conto PayPal|Versamento generico con carta"
        "|Algemene kaartstorting|Bankstorting naar PP-rekening"
        "|Depósito general a tarjeta|クレジットカードによる一般の入金",
        "conversion": "General Currency Conversion|Allgemeine Währungsumrechnung"
        "|Conversione di valuta generica|Conversão de moeda em geral"
        "|Algemene valutaomrekening|Conversión de divisas general",
        "purchase": "General PayPal Debit Card Transaction",
        "bonus": "Debit Card Cash Back Bonus",
        "other": "General Reversal|Pending Balance Payment|Allgemeine interne Kontobewegung",
        "none": "General Authorization|ReAuthorization|Invoice Sent|Order"
        "|Shopping Cart Item|Anforderung gesendet|Annulation d'autorisation"
        "|Autorizzazione generica|Algemene autorisatie",
        None: "Non Reference Credit Payment|Auszahlung|Coffee|Household",
    },
    "amazon_date_range": {
        "order": "Order|Order_Retrocharge|Liquidations|Bestellung|Liquidationen|Commande"
        "|Ordine|Pedido|注文|Bestelling|Zamówienie",
        "refund": "Refund|Chargeback Refund|A-to-z Guarantee Claim"
        "|Liquidations Adjustments|Liquidationsanpassungen|Erstattung"
        "|Erstattung durch Rückbuchung|Remboursement|Rimborso|Reembolso|返金"
        "|Terugbetaling|Återbetalning",
        "fees": "Service Fee|Amazon Fees|Fee Adjustment|Servicegebühr"
        "|Versand durch Amazon Lagergebühr|Frais de service"
        "|Tarif de la Vente Flash|Ajustement des frais|Ajuste de tarifa"
        "|Commissione di servizio|Regolazione dei costi|注文外料金"
        "|FBA 在庫関連の手数料|Servicekosten",
        "payouts": "Transfer|Übertrag|Transfert|Transférer|Trasferimento|Transferir"
        "|Trasferir|振込み|Overboeking|Överföring",
        "reimbursement": "Adjustment|SAFE-T reimbursement|Anpassung|Ajustement|Ajuste|Modifica"
        "|調整",
        "debt": "Debt|Verbindlichkeit|Solde négatif|Saldo negativo|Saldo descubierto",
        "postage": "Shipping Services|Delivery Services|Versanddienstleistungen",
        "other": "Others|Commingling VAT",
        None: "Reorder|Transfers of stock",
    },
    "ebay_transactions": {
        "order": "Order|Bestellung",
        "refund": "Refund|Claim|Rückerstattung|Fall",
        "payouts": "Payout|Auszahlung",
        "charge": "Charge|Belastung",
        "fees": "Other fee|Andere Gebühr",
        "chargebacks": "Payment dispute",
        "postage": "Shipping label|Postage label|Versandetikett",
        "hold": "Hold|Einbehalten",
        "other": "Transfer|Adjustment|Purchase",
    },
    "etsy_statement": {
        "sale": "Sale",
        "refund": "Refund",
        "buyer fee": "Buyer Fee",
        "tax": "Tax",
        "vat": "VAT",
        "advertising": "Marketing",
        "fees": "Fee|Listing|Transaction",
        "payouts": "Deposit|Überweisung",
        "charge": "Payment",
        "postage": "Shipping|Postage Label",
        "hold": "Reserve",
    },
}


@pytest.mark.parametrize("name", KINDS)
def test_what_each_kind_means(workspace, name):
    expected = {x: meaning for meaning, kinds in KINDS[name].items() for x in kinds.split("|")}
    # The macro goes by the name of the format that calls it.
    with pytest.MonkeyPatch.context() as patch:
        probe = type(PROJECT.formats[name])(
            f"sql/formats/{name}.sql",
            "-- Probe.\n-- Input: sales\nselect source_row, 1 as amount, 'USD' as currency,"
            """ date '2024-03-04' as order_date, meaning_of('type', "Kind") as sku from export""",
        )
        patch.setitem(PROJECT.formats, name, probe)
        options = export(workspace, lines("Kind,x", *(f"{x},1" for x in expected)))
        found = workspace.settings(f'sales.format = "{name}"').values("sku", **options)
    assert {x: y or None for x, y in zip(expected, found, strict=True)} == expected


def test_every_meaning_is_listed_and_no_month_name_has_two(shop_run):
    query = "select distinct format, meaning from export_words where subject = 'type'"
    assert set(shop_run.sql(query).rows()) - {("paypal", None)} == {
        (name, meaning) for name in KINDS for meaning in KINDS[name] if meaning
    }
    query = """select word from date_words
        where language in (select meaning from export_words where subject = 'language')
        group by word having count(distinct month_number) > 1"""
    assert shop_run.sql(query).is_empty()


AMAZON = "date/time,settlement id,type,order id,description,product sales,selling fees,other,total"
# A download, and the lines of its statement.
VARIANTS = {
    "paypal with an amount alone": (
        lines(
            "Date, Time, Time Zone, Name, Type, Status, Amount, Balance",
            "03/14/2024,10:00:00,PDT,,eBay Auction Payment,Completed,108.00,108.00",
            "03/14/2024,10:00:00,PDT,,Tax collected by partner,Completed,-8.00,100.00",
            "03/15/2024,10:00:00,PDT,,Payment Hold,Completed,-60.00,40.00",
            "03/16/2024,10:00:00,PDT,,Cancellation of Hold,Denied,60.00,100.00",
            "03/17/2024,10:00:00,PDT,,Payment Refund,Completed,30.00,130.00",
            "03/18/2024,10:00:00,PDT,,General Credit Card Deposit,Refused,26.00,130.00",
        ),
        dict(unsplit=100, other=30, closing=130),
    ),
    "paypal in dutch": (
        lines(
            "Datum;Tijd;Omschrijving;Valuta;Bruto ;Kosten ;Netto;Transactiereferentie;Btw",
            "14-3-2024;10:00;Algemene betaling;USD;60,00;-2,00;58,00;N1;-10,00",
        ),
        dict(unsplit=50, tax=10, fees=-2),
    ),
    "paypal in japanese": (
        lines(
            "日付,タイプ,ステータス,通貨,合計,手数料,正味,取引ID",
            "2024/03/11,ウェブペイメント,完了,USD,30,-1,29,J1",
        ),
        dict(unsplit=30, fees=-1),
    ),
    "amazon in french": (
        lines(
            "Tous les montants sont en EUR",
            "date/heure;numéro de versement;type;numéro de la commande;ventes de produits;"
            "taxe sur les crédits d\u2019expédition;frais de vente;autre;total",
            "29 févr. 2024 23:30:00 UTC;1;Commande;4-1;50,00;1,00;-7,00;0;44,00",
            "31 mars 2024 22:30:00 UTC;1;Commande;4-2;9,00;0;0;0;9,00",
        ),
        dict(goods=50, tax=1, fees=-7),
    ),
    "amazon in japanese": (
        lines(
            "指定のない場合、単位は円,",
            "日付/時間,決済番号,トランザクションの種類,注文番号,商品売上,Amazonポイントの費用,手数料,その他,合計",
            '2024/03/01 1:10:00 JST,1,注文,5-1,"5,000",-55,-400,0,"4,545"',
        ),
        dict(goods=5000, fees=-455),
    ),
    "amazon with a blank type, a debt and india's deductions": (
        lines(
            "All amounts in GBP,",
            AMAZON + ",TCS-IGST",
            "4 Mar 2024 10:00:00 UTC,1,Order,6-1,,100,-15,0,80,-5",
            "5 Mar 2024 10:00:00 UTC,1,,x,,0,-50,0,-50,0",
            "6 Mar 2024 10:00:00 UTC,1,Debt,,Successful charge,0,0,20,20,0",
            "7 Mar 2024 10:00:00 UTC,1,Debt,,Cross-Account Debt Adjustment,0,0,-3,-3,0",
        ),
        dict(goods=100, fees=-65, other=-8, payouts=20),
    ),
    "ebay in german": (
        lines(
            ";;;;;",
            "Datum der Transaktionserstellung;Typ;Bestellnummer;Betrag abzügl. Kosten;"
            "Transaktionsbetrag (inkl. Kosten);Transaktionswährung",
            "23. März 2024;Bestellung;7-1;44,00;50,00;EUR",
            "24. März 2024;Belastung;--;6,00;6,00;EUR",
        ),
        dict(unsplit=50, fees=-6, payouts=6),
    ),
    "etsy in german, with headings that no row fills": (
        lines(
            "Datum,Art,Titel,Info,Währung,Betrag,Gebühren & Steuern,Netto,Status,Availability Date",
            "15. März 2024,Überweisung,€17.00 an dein Bankkonto überwiesen,,EUR,--,--,--",
            "05. März 2024,VAT,VAT: Processing Fee,Bestellnr. 8,EUR,--,-€1.00,-€1.00",
            "05. März 2024,VAT,VAT paid by buyer,Bestellnr. 8,EUR,--,-€2.00,-€2.00",
            "05. März 2024,Sale,Payment for Order #8,,EUR,€20.00,--,€20.00",
        ),
        dict(unsplit=18, fees=-1, payouts=-17),
    ),
    "etsy in british english, with a column that is not read": (
        lines(
            "Sale Date,Order ID,Order Value,Delivery,Gift Wrap,Order Total,Currency",
            "03/17/24,301,20.00,3.00,2.00,25.00,GBP",
        ),
        dict(goods=20, shipping=3, unsplit=2),
    ),
    "stripe's payouts with a debit": (
        lines(
            "payout_id,effective_at,currency,gross,fee,net,reporting_category,balance_transaction_id",
            "p1,2024-03-06,usd,98.00,0,98.00,payout,t8",
            "p2,2024-03-09,usd,-30.00,0,-30.00,payout,t9",
        ),
        dict(payouts=-68),
    ),
    "stripe's failed refund as an adjustment": (
        lines(
            "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC)",
            "t1,refund,ch_1,-9,0,-9,usd,2024-03-04",
            "t2,adjustment,re_1,4,0,4,usd,2024-03-05",
        ),
        dict(refunds=-5),
    ),
    "shop cash and the marketplace's tax": (
        lines(
            "Transaction Date,Type,Order,Payout Date,Amount,Fee,Net,Currency",
            "2024-03-04,shop_cash_credit,#1,2024-04-06,10,0,10,USD",
            "2024-03-04,tax_adjustment,#1,2024-04-06,-1,0,-1,USD",
        ),
        dict(unsplit=9, closing=9),
    ),
    "shopify's summary": (
        lines(
            "Payout Date,Status,Charges,Refunds,Adjustments,Fees,Retried Amount,Total,Currency",
            "2024-03-25,paid,200,0,0,6,-30,164,USD",
            "2024-03-22,failed,0,-30,0,0,0,-30,USD",
            "2024-03-15,paid,0,0,-80,15,0,-110,USD",
        ),
        dict(unsplit=200, refunds=-30, fees=-21, other=-95, payouts=-54),
    ),
}


@pytest.fixture(scope="module")
def variants(tmp_path_factory):
    texts = {name: text for name, (text, _) in VARIANTS.items()}
    workspace = Workspace.fresh(tmp_path_factory)
    return Batch(workspace, texts, "statement", period="2024-03")


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_gives_its_statement_with_no_alarm(variants, name):
    rows = variants.of_channel(name, "statement")
    assert {x["line"]: x["amount"] for x in rows if x["amount"]} == VARIANTS[name][1]
    assert variants.rows(name, "flagged_rows") == [] and "GATE" not in variants.report


@pytest.mark.parametrize(
    "phrase",
    ["sales are after the fee", "The column Gift Wrap of", "Europe/London and Europe/Paris"],
)
def test_what_the_report_says_of_them(variants, phrase):
    assert phrase in variants.report.partition("\n## ")[0]


def test_a_near_miss_names_the_export_and_the_column_in_its_language(workspace):
    text = VARIANTS["amazon in french"][0].replace("frais de vente", "frais")
    with pytest.raises(tieout.InputError) as error:
        workspace.result(**export(workspace, text))
    first_line = str(error.value).splitlines()[0]
    assert "Amazon date-range" in first_line and "frais de vente" in first_line


def test_one_cleared_cell_does_not_turn_etsys_zeros_into_refunds(workspace):
    rows = (f"03/04/24,{n},20,20,USD,{'0.00' * bool(n)}" for n in range(5))
    header = "Sale Date,Order ID,Order Value,Order Total,Currency,Adjusted Net Order Amount"
    with pytest.raises(tieout.InputError, match="refunds cannot be told"):
        workspace.result(**export(workspace, lines(header, *rows)))
