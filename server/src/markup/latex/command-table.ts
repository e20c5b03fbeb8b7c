import { commandSignature, tableOf } from "./signatures";

const TEXT = {
  "<skip> prose": `emph textbf textit textsc textsf textrm textsl textup textmd textnormal text underline uline uwave
    uuline ul hl so caps mbox fbox centerline leftline rightline MakeUppercase MakeLowercase MakeTextUppercase uppercase
    lowercase NoCaseChange textls alert structure only uncover visible onslide shortstack ovalbox shadowbox smash clap
    llap rlap DIFadd DIFaddFL AtBeginDocument AtEndPreamble IEEEtitleabstractindextext IEEEcompsoctitleabstractindextext
    IEEEraisesectionheading newthought noun strong dropcap nohyphens textenglish afterpage kwd`,
  "[skip] prose": "enquote say textquote added highlight gradient caseswitch mybox tcbox",
  "[skip] [skip] prose": "makebox framebox makecell thead blockquote",
  "[skip] skip prose": "foreignlanguage colorbox hyperlink hypertarget rotatebox adjustbox contour",
  "[skip] skip skip prose": "fcolorbox resizebox",
  "skip [skip] [skip] prose": "raisebox scalebox",
  "[skip] [skip] [skip] skip prose": "parbox",
  "skip skip prose": "multicolumn",
  "[skip] skip [skip] skip [skip] prose": "multirow",
  "length prose": "hbox vbox vtop",
  "prose skip": "texorpdfstring pdftooltip",
  "[skip] prose skip": "replaced",
  "[skip] prose prose": "IEEEPARstart PARstart lettrine",
  "[skip] block block": "entry diagbox backslashbox",
  "[skip] block skip": "epigraph",
  "[skip] [caption] prose": "subfloat subfigure subtable",
  "break [prose]": "twocolumn",
  "break <skip> [block]": "item",
  "[skip] [skip] footnote": "footnote footnotetext endnote sidenote tablefootnote",
  "skip footnote": "tablenotetext",
  block: "colhead tablehead tablecomments tablefoot significancestatement",
  "[skip] note": `todo TODO Todo fixme FIXME fxnote fxwarning fxerror fxfatal marginpar marginnote pdfcomment comment
    missingfigure deleted sout st xout DIFdel DIFdelFL explain authorcomment`,
};

const STRUCTURE = {
  "[skip] chapter": "part chapter addchap",
  "[skip] section": "section addsec bmsection",
  "[skip] subsection": "subsection bmhead frametitle",
  "[skip] subsubsection": "subsubsection minisec",
  "[skip] paragraph": "paragraph subparagraph runinhead",
  "[skip] title": "title subtitle Title icmltitle mlsystitle aistatstitle TITLE articletitle thesistitle",
  "[skip] abstract": "abstract Abstract ABSTRACT abst abstracttext",
  "[skip] keywords": "keywords Keywords KEYWORDS keyword icmlkeywords kword",
  "[skip] caption": "caption subcaption tablecaption figcaption topcaption bottomcaption tbl sidecaption subcaptionbox",
  "skip [skip] caption": "captionof",
};

/** Who wrote the paper, where, for which venue and with whose help. */
const CREDITS = `author authors Author AUTHOR affiliation affiliations affil altaffiliation altaffiltext altaffilmark address
  institute institution inst department faculty school university city state country postcode streetaddress email emails
  emailAdd ead mail orcid orcidlink orcidID homepage urladdr curraddr thanks thanksref authornote authornotemark
  titlenote subtitlenote tnotetext tnoteref fntext fnref cortext corref corres corresp correspondence correspondingauthor
  collaboration nocollaboration date dedication dedicatory translator supervisor advisor committee degreetitle
  IEEEauthorblockN IEEEauthorblockA IEEEmembership IEEEcompsocitemizethanks IEEEpubid IEEEspecialpapernotice
  icmlauthor icmlaffiliation icmlcorrespondingauthor icmltitlerunning printAffiliationsAndNotice aistatsauthor
  aistatsaddress authorblock authorinfo additionalaffiliation authorsaddresses authorrunning titlerunning runningtitle
  runningauthor runninghead runtitle runauthor shorttitle shortauthors tocauthor toctitle received revised accepted
  published pubyear submitjournal journal journalname jname jvol jyear volume issue doi preprint pacs PACS MSC JEL
  subjclass subclass ccsdesc category terms conferenceinfo copyrightyear setcopyright Copyright copyrightdata
  acmConference acmBooktitle acmJournal acmVolume acmNumber acmArticle acmYear acmMonth acmDOI acmISBN acmPrice
  acmSubmissionID grantsponsor grantnum funding authorcontributions conflictsofinterest competinginterests
  authordeclaration equalauthors equalcont facility facilities software editor offprints jmlrheading ShortHeadings
  bibliography bibliographystyle addbibresource printbibliography nocite tablerefs`;

const NOT_PROSE = {
  "[skip] [skip] skip gap": `cite Cite citep citet Citep Citet citealp citealt citeauthor Citeauthor citeyear citeyearpar
    citetext citenum citeonline onlinecite shortcite newcite citeA citeN citetitle parencite Parencite textcite Textcite
    autocite Autocite footcite smartcite supercite fullcite footfullcite citepalias citetalias`,
  "[skip] skip gap": `ref eqref pageref autoref Autoref autopageref cref Cref cpageref labelcref namecref nameref vref Vref
    subref prettyref zcref num ang si unit numlist tablenum includegraphics includesvg includestandalone includepdf
    lstinputlisting verbatiminput VerbatimInput plotone epsfig psfig epsfbox ding nth chemfig xymatrix tikz gridline
    arabic roman Roman alph Alph value symbol faIcon dataset smartdiagram`,
  "[skip] skip skip gap": `crefrange Crefrange numrange qty SIlist qtylist plottwo inputminted nicefrac sfrac frac unitfrac
    nuc isotope inferrule`,
  "[skip] skip [skip] skip gap": "SI",
  "[skip] skip skip skip gap": "SIrange qtyrange fig",
  "[skip] skip skip break": "rule",
  "[skip] code": "texttt code pkgname cmd command file filename Verb",
  math: "ensuremath",
  gap: "today thepage thesection thechapter checkmark qed qedsymbol nodata hrulefill dotfill",
  "[skip] gap": "lipsum blindtext Blindtext kant",
};

const LAYOUT = {
  "": `noindent indent centering raggedright raggedleft RaggedRight justifying sloppy fussy relax protect leavevmode unskip
    ignorespaces ignorespacesafterend nobreak allowbreak normalfont rmfamily sffamily ttfamily bfseries mdseries itshape
    slshape scshape upshape em bf it sc sf sl rm tt tiny scriptsize footnotesize small normalsize large selectfont
    boldmath unboldmath normalcolor makeatletter makeatother begingroup endgroup bgroup egroup global long outer protected
    expandafter noexpand null strut phantomsection qedhere frenchspacing nonfrenchspacing singlespacing onehalfspacing
    doublespacing linenumbers nolinenumbers balance arraybackslash DIFaddbegin DIFaddend DIFdelbegin DIFdelend
    DIFaddbeginFL DIFaddendFL DIFdelbeginFL DIFdelendFL glsresetall acresetall allowdisplaybreaks pause fi @ / - !`,
  space: "quad qquad enspace enskip thinspace nobreakspace space hfill hfil hss , ; : >",
  "[skip] space": "linebreak nolinebreak pagebreak nopagebreak",
  "skip space": "hspace phantom hphantom",
  "length space": "hskip",
  length: "kern raise lower penalty looseness",
  "length break": "vskip",
  break: `par newpage clearpage cleardoublepage smallskip medskip bigskip vfill vfil hline hrule tabularnewline cr and And
    AND endhead endfirsthead endfoot endlastfoot startdata enddata tableline colrule botrule appendix appendices
    frontmatter mainmatter backmatter onecolumn tableofcontents listoffigures listoftables FloatBarrier
    IEEEpeerreviewmaketitle IEEEdisplaynontitleabstractindextext`,
  "[skip] break": `toprule midrule bottomrule addlinespace printindex printglossary printglossaries printacronyms
    printnomenclature cleartooddpage`,
  "[skip] (skip) skip break": "cmidrule cline hhline noalign",
  "[skip]": "footnotemark glsaddall",
  "[skip] skip": `label vspace vphantom color pagecolor rowcolor cellcolor arrayrulecolor columncolor pagestyle
    thispagestyle pagenumbering selectlanguage fontfamily fontseries fontshape fontencoding linespread stepcounter
    refstepcounter markright hyphenation enlargethispage graphicspath newlength newsavebox newcounter bookmark
    tablenotemark tnote tablewidth tabletypesize tablecolumns tablenum epsscale figurenum script glsadd glsunset glsreset
    acused acreset typeout Description alttext includeonly theoremstyle setstretch needspace Needspace string`,
  "[skip] skip skip": `setlength addtolength setcounter addtocounter settowidth markboth numberwithin addtocontents
    pdfbookmark nomenclature DeclareMathOperator newunicodechar sbox crefalias g@addto@macro appto preto`,
  "[skip] skip skip skip": "addcontentsline definecolor crefname Crefname DeclarePairedDelimiter specialrule rowcolors",
  "skip [skip] skip": "newcolumntype",
  "skip skip skip skip": "mathchoice usefont",
  rest: CREDITS,
};

/** Which arguments of the commands of LaTeX and its common packages and classes are prose. */
export const COMMAND_TABLE = tableOf({ ...TEXT, ...STRUCTURE, ...NOT_PROSE, ...LAYOUT }, commandSignature);

/** Authors and styles redefine these to change how they look, but not what they mean. */
export const FIXED_COMMANDS: ReadonlySet<string> = new Set(
  `begin end input include item par title subtitle author affiliation affil institute email thanks maketitle abstract
  keywords Keywords chapter section subsection subsubsection paragraph subparagraph caption footnote label index cite ref
  url bibliography appendix tableofcontents acknowledgments acknowledgements and \\ relax else fi`.split(/\s+/),
);

export function isFrontMatter(name: string): boolean {
  const last = COMMAND_TABLE.get(name)?.steps.at(-1);
  return (
    last !== undefined && ["title", "abstract", "keywords", "rest"].includes("use" in last ? last.use : last.effect)
  );
}
