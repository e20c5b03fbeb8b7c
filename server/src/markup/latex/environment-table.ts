import { environmentSignature, tableOf } from "./signatures";

/** The arguments and bodies of the environments of LaTeX and its common packages and classes. A star changes nothing. */
export const ENVIRONMENT_TABLE = tableOf(
  {
    // Pictures and pseudocode are gaps as math is.
    math: `math displaymath equation align alignat xalignat xxalignat flalign gather multline eqnarray IEEEeqnarray dmath
      dgroup darray empheq array cases split aligned gathered matrix pmatrix bmatrix mathpar mathparpagebreakable
      prooftree tikzcd CD xy reaction reactions numcases subnumcases mini maxi
      tikzpicture pgfpicture picture pspicture axis circuitikz quantikz forest overpic fmffile asy dot2tex ganttchart
      algorithmic algorithmicx pseudocode grammar bytefield`,
    code: `verbatim Verbatim BVerbatim LVerbatim SaveVerbatim VerbatimOut spverbatim boxedverbatim verbatimtab alltt
      lstlisting minted tcblisting code pycode pyconsole sageblock luacode Shaded Highlighting Sinput Soutput Schunk
      CodeChunk knitrout comment filecontents CCSXML`,
    hidden: `thebibliography references bibdiv biblist theindex acks ack
      acknowledgments acknowledgements acknowledgment acknowledgement credits funding contribution IEEEbiography
      IEEEbiographynophoto biography affiliations icmlauthorlist aug dedication declaration MSCcodes AMS`,
    listing: "algorithm algorithm2e procedure listing",
    "[skip] abstract": "abstract abstracts Abstract sciabstract onecolabstract",
    "[skip] keywords": "IEEEkeywords keyword keywords Keywords",
    "": `center flushleft flushright quote quotation verse titlepage frontmatter subequations widetext landscape appendix
      appendices sloppypar small footnotesize scriptsize tiny large em singlespace doublespace onehalfspace ruledtabular
      linenomath highlights graphicalabstract teaserfigure anonsuppress`,
    "[skip]": `itemize enumerate description compactitem compactenum compactdesc inparaenum inparaitem asparaenum figure table
      sidewaysfigure sidewaystable marginfigure margintable threeparttable tablenotes tcolorbox mdframed framed columns
      refsection displayquote acronym`,
    "[skip] [skip]": "SCfigure SCtable",
    "[skip] skip": `tabular longtable supertabular xtabular tblr longtblr NiceTabular deluxetable splitdeluxetable tabu
      spacing multicols adjustbox otherlanguage column addmargin tabbing`,
    "skip [skip] skip": "tabular* tabularx tabulary xltabular",
    "[skip] [skip] [skip] skip": "minipage subfigure subtable varwidth",
    "[skip] skip [skip] skip": "wrapfigure wraptable list adjustwidth",
    "[block] skip skip": "restatable",
  },
  environmentSignature,
);
