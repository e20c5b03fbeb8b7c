function pairs(table: string): ReadonlyMap<string, string> {
  return new Map(
    table
      .trim()
      .split(/\s+/)
      .map((pair) => [pair.slice(0, pair.indexOf("=", 1)), pair.slice(pair.indexOf("=", 1) + 1)]),
  );
}

/** Each accent command's combining character. */
export const ACCENTS = pairs(`\`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 ==\u0304 u=\u0306 .=\u0307 "=\u0308 r=\u030A H=\u030B
  v=\u030C d=\u0323 c=\u0327 k=\u0328 b=\u0331`);

/** Commands that print letters, and so may stand inside a word. */
export const LETTERS = pairs(
  `ss=ß ae=æ AE=Æ oe=œ OE=Œ o=ø O=Ø aa=å AA=Å l=ł L=Ł i=ı j=ȷ dh=ð DH=Ð th=þ TH=Þ dj=đ DJ=Đ`,
);

/** What commands print in running text. */
export const TEXT_SYMBOLS = pairs(`&=& %=% $=$ #=# _=_ {={ }=} dots=… ldots=… textellipsis=… textendash=– textemdash=—
  textquoteleft=‘ textquoteright=’ textquotesingle=' textquotedblleft=“ textquotedblright=” textquotedbl=" lq=‘ rq=’
  guillemotleft=« guillemotright=» guillemetleft=« guillemetright=» glqq=„ grqq=“ S=§ P=¶ dag=† ddag=‡ textdagger=†
  copyright=© textcopyright=© textregistered=® texttrademark=™ pounds=£ textsterling=£ euro=€ texteuro=€ textdollar=$
  textdegree=° degree=° arcdeg=° textcelsius=°C celsius=°C textperthousand=‰ textpm=± texttimes=× textminus=− slash=/
  textbackslash=\\ textasciitilde=~ textasciicircum=^ textunderscore=_ textbar=| textless=< textgreater=> textbullet=•
  textbraceleft={ textbraceright=} textperiodcentered=· textsection=§ textmu=μ micro=μ hyp=- babelhyphen=-
  textalpha=α textbeta=β textgamma=γ textdelta=δ textkappa=κ textlambda=λ textpi=π textsigma=σ textomega=ω`);

/** Logos, and the abbreviations that conference styles define. */
export const WORDS = new Map([
  ...pairs(`TeX=TeX LaTeX=LaTeX LaTeXe=LaTeX BibTeX=BibTeX XeLaTeX=XeLaTeX LuaLaTeX=LuaLaTeX eg=e.g. Eg=E.g. ie=i.e.
    Ie=I.e. cf=cf. etc=etc. vs=vs. wrt=w.r.t. iid=i.i.d.`),
  ["etal", "et al."],
]);

/** Symbols that may be part of a word when they stand in math. */
export const MATH_SYMBOLS = pairs(`alpha=α beta=β gamma=γ delta=δ varepsilon=ε epsilon=ε zeta=ζ eta=η vartheta=θ theta=θ
  iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π varrho=ρ rho=ρ sigma=σ tau=τ upsilon=υ varphi=φ phi=φ chi=χ psi=ψ omega=ω
  Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ Psi=Ψ Omega=Ω ell=ℓ hbar=ℏ aleph=ℵ infty=∞
  dagger=† ast=* star=* partial=∂ nabla=∇ pm=± times=× prime=′`);

export const DOUBLE_STRUCK = pairs("C=ℂ H=ℍ N=ℕ P=ℙ Q=ℚ R=ℝ Z=ℤ");
export const SUPERSCRIPTS = pairs("0=⁰ 1=¹ 2=² 3=³ 4=⁴ 5=⁵ 6=⁶ 7=⁷ 8=⁸ 9=⁹ +=⁺ -=⁻");
export const SUBSCRIPTS = pairs("0=₀ 1=₁ 2=₂ 3=₃ 4=₄ 5=₅ 6=₆ 7=₇ 8=₈ 9=₉ +=₊ -=₋");

export const ELEMENTS: ReadonlySet<string> = new Set(
  `H D He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo Tc
  Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po
  At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf`.split(/\s+/),
);
