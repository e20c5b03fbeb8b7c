export const CHANNELS = [
  "We measure the dwell time of single ion channels in a lipid bilayer. The dwell time is the interval for which a channel stays open. A hidden Markov model (HMM) separates gating events from noise in each patch clamp recording, and shows that the dwell time grows with the membrane voltage.",
  "Ion channels open and close at random, and the current through them carries the signals of nerve cells. Patch clamp recordings resolve single gating events, but brief events are lost in the noise, so that the dwell time is overestimated.",
  "We fit the HMM to each patch clamp recording by maximum likelihood. Its rate constants give the distribution of dwell times directly, at each membrane voltage, and no threshold has to be chosen by hand for any of the ion channels.",
  "The mean dwell time doubles for each step in membrane voltage. The rate constants agree with those of earlier studies of potassium channels, and the hidden Markov model recovers gating events that a threshold would have missed.",
];

export const TREES = [
  "Street trees cool a city by shading its pavements. We map the canopy cover of forty districts from aerial images, and compare it with the land surface temperature that satellites record on summer days. Canopy cover explains most of the difference between districts.",
  "The urban heat island is strongest where street trees are few. Each gain in canopy cover lowers the land surface temperature, and the effect is largest in dense districts, where little wind reaches the pavement and the soil moisture is low.",
  "Soil moisture limits how much street trees can cool. In a dry summer the canopy cover stays the same, but the land surface temperature rises, because the leaves close their pores and the urban heat island returns to its full strength.",
];

export const MARKDOWN = `---
title: Dwell times of single ion channels
---

# Abstract

${CHANNELS[0]}

# Introduction

${CHANNELS[1]}

# Methods

${CHANNELS[2]}

# Results

${CHANNELS[3]}
`;

export function latex(body: string, documentClass = "article") {
  return `\\documentclass{${documentClass}}\n\\begin{document}\n${body}\n\\end{document}\n`;
}

/** Two chapters on two subjects. The second mentions a term of the first, once. */
export const THESIS = {
  "main.tex": latex("\\include{chapters/channels}\n\\include{chapters/trees}", "book"),
  "chapters/channels.tex": `\\chapter{Channels}\n\n${CHANNELS.join("\n\n")}\n`,
  "chapters/trees.tex": `\\chapter{Trees}\n\n${TREES.join("\n\n")}\n\nNo dwell time is measured here.\n`,
};

/** No two paragraphs are alike, so the model has to read each. */
export function longPaper(paragraphs: number) {
  const body = Array.from({ length: paragraphs }, (_, i) => `In trial ${i} we found this. ${CHANNELS[i % 4]}`);
  return `${MARKDOWN}\n${body.join("\n\n")}\n`;
}
