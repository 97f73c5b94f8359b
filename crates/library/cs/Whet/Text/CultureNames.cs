namespace Whet;

/// <summary>The days, their abbreviations, the months, their abbreviations, and any others that go with a day. From Unicode's CLDR.</summary>
internal static class CultureNames
{
    public const string English = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday;Sun|Mon|Tue|Wed|Thu|Fri|Sat;"
        + "January|February|March|April|May|June|July|August|September|October|November|December;"
        + "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";

    public const string EnglishOfUnitedKingdom = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday;Sun|Mon|Tue|Wed|Thu|Fri|Sat;"
        + "January|February|March|April|May|June|July|August|September|October|November|December;"
        + "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec";

    public const string EnglishOfAustralia = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday;Sun|Mon|Tue|Wed|Thu|Fri|Sat;"
        + "January|February|March|April|May|June|July|August|September|October|November|December;"
        + "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec;Jan|Feb|Mar|Apr|May|June|July|Aug|Sept|Oct|Nov|Dec";

    public const string German = "Sonntag|Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag;So|Mo|Di|Mi|Do|Fr|Sa;"
        + "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember;"
        + "Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez;Jan.|Feb.|März|Apr.|Mai|Juni|Juli|Aug.|Sept.|Okt.|Nov.|Dez.";

    public const string GermanOfAustria = "Sonntag|Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag;So|Mo|Di|Mi|Do|Fr|Sa;"
        + "Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember;"
        + "Jän|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez;Jän.|Feb.|März|Apr.|Mai|Juni|Juli|Aug.|Sep.|Okt.|Nov.|Dez.";

    public const string French = "dimanche|lundi|mardi|mercredi|jeudi|vendredi|samedi;dim.|lun.|mar.|mer.|jeu.|ven.|sam.;"
        + "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre;"
        + "janv.|févr.|mars|avr.|mai|juin|juil.|août|sept.|oct.|nov.|déc.";

    public const string Italian = "domenica|lunedì|martedì|mercoledì|giovedì|venerdì|sabato;dom|lun|mar|mer|gio|ven|sab;"
        + "gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre;"
        + "gen|feb|mar|apr|mag|giu|lug|ago|set|ott|nov|dic";

    public const string Dutch = "zondag|maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag;zo|ma|di|wo|do|vr|za;"
        + "januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december;"
        + "jan|feb|mrt|apr|mei|jun|jul|aug|sep|okt|nov|dec";

    public const string Portuguese = "domingo|segunda-feira|terça-feira|quarta-feira|quinta-feira|sexta-feira|sábado;dom.|seg.|ter.|qua.|qui.|sex.|sáb.;"
        + "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro;"
        + "jan.|fev.|mar.|abr.|mai.|jun.|jul.|ago.|set.|out.|nov.|dez.";

    public const string PortugueseOfPortugal = "domingo|segunda-feira|terça-feira|quarta-feira|quinta-feira|sexta-feira|sábado;domingo|segunda|terça|quarta|quinta|sexta|sábado;"
        + "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro;"
        + "jan.|fev.|mar.|abr.|mai.|jun.|jul.|ago.|set.|out.|nov.|dez.";
}
