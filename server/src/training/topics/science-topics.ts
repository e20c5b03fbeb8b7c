import type { AnchoredTopic } from "./label";

/**
 * The shipped model's topics, with model-labelled names. An anchor matches in any case, number and hyphenation, and
 * belongs to one topic. Words with a second sense in another field ("cell", "network", "plasma") stand only in phrases.
 * Every topic is a subject. One for a genre, such as software papers, would hide the subject of all its papers.
 */
const ANCHORS: Readonly<Record<string, string>> = {
  // Astronomy
  Exoplanets:
    "exoplanet, exoplanetary, hot Jupiter, transiting, sub-Neptune, super-Earth, planetary system, habitable zone, transmission spectrum, host star, planet formation, protoplanetary, giant planet",
  "Planetary science and spaceflight":
    "asteroid, comet, Mars, Martian, lunar, Venus, Titan, Saturn, Uranus, meteorite, solar system, spacecraft, space mission, mission design, regolith, flyby, lander, astrodynamics, space debris, cislunar",
  "Stellar astrophysics":
    "stellar evolution, white dwarf, red giant, main sequence, binary star, eclipsing binary, asteroseismology, asteroseismic, massive star, variable star, stellar activity, M dwarf, open cluster, pulsation, brown dwarf",
  "Solar and space physics":
    "solar wind, solar flare, coronal, sunspot, heliosphere, heliospheric, magnetosphere, ionosphere, ionospheric, space weather, geomagnetic, chromosphere, solar cycle",
  Galaxies:
    "galaxy, star formation, Milky Way, interstellar medium, stellar mass, molecular cloud, globular cluster, stellar population, circumgalactic",
  Cosmology:
    "cosmology, cosmological, dark energy, dark matter, cosmic microwave background, CMB, inflationary, Hubble tension, weak lensing, reionization, baryon acoustic, early universe",
  "High-energy astrophysics":
    "supernova, gamma-ray burst, pulsar, neutron star, magnetar, active galactic nucleus, AGN, blazar, cosmic ray, fast radio burst, X-ray binary, accretion disk, tidal disruption",
  "Astronomical methods and instruments":
    "astronomy, astronomical, astronomer, telescope, observatory, spectrograph, adaptive optics, coronagraph, photometry, sky survey, light curve",
  "Gravitation and black holes":
    "general relativity, gravitational wave, black hole, spacetime, LIGO, Schwarzschild, modified gravity, quasinormal, Einstein equation",

  // Physics
  "Particle and nuclear physics":
    "quark, Higgs, neutrino, LHC, collider, hadron, hadronic, meson, QCD, lepton, gluon, nucleon, parton, heavy-ion",
  "Quantum field theory and strings":
    "quantum field theory, conformal field theory, gauge theory, string theory, supersymmetric, supersymmetry, AdS/CFT, Yang-Mills, supergravity, brane, Chern-Simons, scattering amplitude, quantum gravity",
  "Quantum information":
    "qubit, quantum computing, quantum computer, quantum circuit, quantum algorithm, quantum information, quantum error correction, entanglement, quantum key distribution, quantum state, quantum channel",
  "Atomic physics and quantum optics":
    "ultracold, Bose-Einstein condensate, Rydberg, optical lattice, cold atom, trapped ion, quantum optics, atomic clock, polariton, attosecond, single photon, optomechanical, photoionization",
  "Optics and photonics":
    "photonic, metasurface, waveguide, plasmonic, nonlinear optical, optical fiber, refractive index, frequency comb, microresonator, laser pulse, nanophotonic, optics",
  "Plasma physics and fusion":
    "tokamak, stellarator, gyrokinetic, magnetic confinement, inertial confinement, fusion plasma, particle-in-cell, plasma physics, wakefield, divertor, magnetized plasma, laser plasma, Vlasov, plasma turbulence, plasma density",
  "Fluid dynamics":
    "turbulent flow, isotropic turbulence, wall turbulence, direct numerical simulation, viscous, Reynolds number, Navier-Stokes, fluid dynamics, vorticity, boundary layer, aerodynamic, large eddy simulation, incompressible, fluid flow, CFD, airfoil",
  "Statistical physics":
    "statistical mechanics, statistical physics, Ising, entropy production, nonequilibrium, critical exponent, spin glass, universality class, stochastic thermodynamics, thermalization, percolation, thermodynamic limit",
  "Dynamical systems and chaos":
    "dynamical system, chaos, chaotic, bifurcation, attractor, Lyapunov exponent, ergodic, limit cycle, periodic orbit, Kuramoto, coupled oscillator, nonlinear dynamics, topological entropy",
  "Integrable systems and solitons":
    "soliton, integrable system, integrability, Lax pair, Painlevé, KdV, Bethe ansatz, Yang-Baxter, breather, inverse scattering transform, rogue wave",
  "Detectors and accelerators":
    "calorimeter, scintillator, scintillation, photomultiplier, particle accelerator, particle detector, linac, storage ring, emittance, free-electron laser, time projection chamber, energy resolution, test beam, SiPM, pixel detector",
  "X-ray and neutron scattering":
    "neutron scattering, X-ray scattering, X-ray diffraction, neutron diffraction, reflectometry, reflectivity, synchrotron X-ray, diffractometer, beamline, small-angle scattering, ptychography, neutron source, grazing incidence, crystallography",

  // Condensed matter and materials
  Superconductivity:
    "superconductivity, superconductor, Josephson, cuprate, nickelate, Cooper pair, superconducting gap, superconducting transition",
  "Magnetism and spintronics":
    "ferromagnetic, ferromagnet, antiferromagnetic, antiferromagnet, magnetization, magnetism, spintronic, magnon, skyrmion, altermagnet, altermagnetic, spin wave, magnetic order",
  "Quantum matter":
    "topological insulator, quantum Hall, Hubbard model, strongly correlated, spin liquid, Chern number, semimetal, Berry curvature, Fermi surface, Mott, Majorana, topological phase, flat band, charge density wave, many-body localization",
  "2D materials":
    "graphene, monolayer, van der Waals, dichalcogenide, moiré, two-dimensional material, 2D material, boron nitride, twisted bilayer, MXene",
  "Semiconductors and devices":
    "semiconductor, transistor, band gap, ferroelectric, photovoltaic material, solar cell, perovskite, quantum dot, optoelectronic, thermoelectric, photoluminescence, GaN, memristor",
  "Thin films and surfaces":
    "thin film, epitaxial, epitaxy, sputtering, sputtered, superlattice, vapor deposition, layer deposition, pulsed laser deposition, film growth, film thickness, coating, surface roughness, interface roughness, adatom",
  "Metals and microstructure":
    "alloy, grain boundary, dislocation, microstructure, microstructural, steel, polycrystalline, additive manufacturing, solidification, martensitic, metallic glass",
  "Soft matter and polymers":
    "polymer, colloidal, colloid, active matter, liquid crystal, rheology, rheological, hydrogel, viscoelastic, self-assembly, granular material, soft matter, active particle, glass transition, surfactant",
  "Solid mechanics":
    "solid mechanics, fracture, crack, hyperelastic, constitutive model, topology optimization, buckling, elastoplastic, stress-strain, structural health monitoring, mechanical metamaterial, linear elasticity, structural mechanics",

  // Chemistry
  "Electronic structure":
    "density functional theory, density functional, electronic structure, quantum chemistry, coupled cluster, Hartree-Fock, first-principles, ab initio, Kohn-Sham, exchange-correlation, configuration interaction",
  "Molecular simulation":
    "molecular dynamics, molecular simulation, MD simulation, force field, interatomic potential, atomistic simulation, enhanced sampling, free energy calculation, collective variable, Lennard-Jones, LAMMPS, GROMACS, thermostat",
  "Chemical reactions and catalysis":
    "catalysis, catalyst, catalytic, chemical reaction, reaction mechanism, reaction pathway, transition state, reactant, retrosynthesis, combustion, photochemical, chemical kinetics, organic synthesis",
  "Electrochemistry and batteries":
    "electrochemical, electrochemistry, electrolyte, lithium-ion, Li-ion, cathode, anode, fuel cell, impedance spectroscopy, ionic conductivity, electrolysis, solid-state battery, state of charge, corrosion",
  "Spectroscopy and spectrometry":
    "mass spectrometry, mass spectrum, NMR, nuclear magnetic resonance, Raman spectroscopy, Raman spectrum, infrared spectroscopy, vibrational spectrum, vibrational spectroscopy, rovibrational, chromatography, metabolomics, absorption spectroscopy",
  "Drug discovery":
    "drug discovery, drug design, molecular docking, virtual screening, binding affinity, protein-ligand, molecular property prediction, molecular generation, cheminformatics, drug-target, SMILES, small molecule",

  // Earth and environment
  "Climate science":
    "climate change, climate model, global warming, climate variability, climate system, El Niño, ENSO, CMIP6, Earth system model, climate projection, climate science, radiative forcing",
  "Weather and atmosphere":
    "weather forecasting, weather forecast, weather prediction, meteorological, tropical cyclone, precipitation forecast, ERA5, aerosol, troposphere, stratosphere, nowcasting, air quality, reanalysis, monsoon",
  "Oceans and ice":
    "ocean, oceanic, oceanographic, sea ice, ice sheet, glacier, sea surface, sea level, seafloor, overturning circulation, ice shelf",
  "Seismology and geophysics":
    "seismic, earthquake, geophysical, mantle, tectonic, volcanic, full waveform inversion, geological, subduction, seismicity, magma, geothermal",
  "Hydrology and landforms":
    "hydrology, hydrological, hydrologic, river, streamflow, groundwater, flood, catchment, watershed, runoff, aquifer, sediment, soil moisture, lake, water quality, landslide, geomorphology",
  "Remote sensing and geospatial data":
    "remote sensing, satellite imagery, satellite image, satellite data, Earth observation, Sentinel-2, Landsat, land cover, geospatial, synthetic aperture radar, multispectral, GIS",
  "Agriculture and food":
    "agriculture, agricultural, crop yield, farmer, farming, livestock, food security, wheat, maize, irrigation, agronomic, food system",

  // Biology and neuroscience
  Ecology:
    "ecology, ecological, biodiversity, habitat, predator-prey, predator, species richness, population dynamics, Lotka-Volterra, food web, wildlife, species distribution, ecologist, vegetation, dispersal",
  "Evolution and phylogenetics":
    "phylogenetic, phylogeny, natural selection, population genetics, evolutionary dynamics, speciation, evolutionary biology, fitness landscape, genetic drift, coalescent, taxon, genetic diversity, evolutionary history",
  "Genomics and bioinformatics":
    "genome, genomic, gene expression, transcriptomic, RNA-seq, bioinformatics, DNA sequence, multi-omics, single-cell RNA, GWAS, metagenomic, chromatin, gene",
  "Proteins and biomolecules":
    "protein structure, protein folding, protein design, protein sequence, protein language model, amino acid, AlphaFold, peptide, protein-protein, biomolecular, enzyme, structural biology, protein",
  "Cell and systems biology":
    "systems biology, gene regulatory network, signaling pathway, metabolic network, cell migration, cytoskeleton, morphogenesis, cell cycle, cell division, synthetic biology, intracellular, actin, biochemical, cell fate, living cell",
  "Microbes and immunity":
    "bacterium, bacterial, microbial, microorganism, microbiome, microbiota, antibiotic, antimicrobial, immune response, immune system, T cell, antibody, antigen, immunogenicity",
  "Neurons and circuits":
    "synaptic, synapse, spiking neuron, spiking neural network, spiking network, spike train, neuronal, synaptic plasticity, STDP, firing rate, neural circuit, hippocampal, Hebbian, neural population, integrate-and-fire, neural coding",
  "Brain imaging and signals":
    "fMRI, EEG, electroencephalography, neuroimaging, functional connectivity, brain network, brain-computer interface, connectome, brain activity, brain region, magnetoencephalography",
  "Cognition and behaviour":
    "cognitive science, cognition, cognitive model, psychology, psychological, working memory, consciousness, associative learning, animal behavior, human behavior, psychophysics, cognitive process, active inference, visual perception, behavioral experiment",

  // Medicine
  "Clinical trials":
    "clinical trial, placebo, double-blind, trial design, phase III, adverse event, non-inferiority, primary endpoint, dose-finding, open-label",
  Cancer: "cancer, tumor, chemotherapy, radiotherapy, carcinoma, oncology, metastatic, metastasis, leukemia",
  "Cardiovascular medicine":
    "cardiovascular, cardiac, heart failure, myocardial, coronary, hypertension, blood pressure, atrial fibrillation, ventricular, ECG, aortic",
  "Diabetes, obesity and nutrition":
    "diabetes, diabetic, insulin, obesity, obese, glycemic, HbA1c, dietary, diet, overweight, weight loss, supplementation, nutrition",
  "Infectious disease and epidemics":
    "epidemic, infectious disease, infection, vaccine, vaccination, SARS-CoV-2, HIV, malaria, influenza, tuberculosis, outbreak, reproduction number",
  "Mental health":
    "mental health, depression, depressive, psychiatric, schizophrenia, anxiety, psychotherapy, cognitive behavioral therapy, PTSD, autism, ADHD, suicide",
  "Neurological disease":
    "Alzheimer, Parkinson, dementia, epilepsy, seizure, multiple sclerosis, neurodegenerative, cognitive impairment, ischemic stroke, stroke patient, migraine, brain injury",
  "Surgery and anaesthesia":
    "surgery, surgical, postoperative, anesthesia, analgesia, laparoscopic, intraoperative, intubation, propofol, perioperative",
  "Exercise and rehabilitation":
    "physical activity, rehabilitation, physiotherapy, aerobic exercise, exercise training, resistance training, muscle strength, osteoarthritis, low back pain, athlete, musculoskeletal, exercise program",
  "Maternal and child health":
    "pregnancy, pregnant, maternal, infant, neonatal, preterm, breastfeeding, gestational, postpartum, newborn, cesarean",
  "Inflammatory and lung disease":
    "asthma, COPD, rheumatoid arthritis, psoriasis, pulmonary disease, lung function, allergic, dermatitis, ulcerative colitis, corticosteroid, inhaled",
  "Health care and public health":
    "public health, primary care, health care, health service, electronic health record, usual care, smoking cessation, clinical decision support, clinical note, nurse, general practice, health system",
  "Medical imaging":
    "medical imaging, medical image, MRI, magnetic resonance imaging, computed tomography, ultrasound, radiology, histopathology, chest X-ray, whole slide image, radiologist, CT image",

  // Mathematics
  "Number theory":
    "number theory, number field, modular form, elliptic curve, L-function, zeta function, Diophantine, Galois, prime number, automorphic, p-adic, Riemann hypothesis, arithmetic progression, positive integer",
  "Algebraic geometry":
    "algebraic geometry, moduli space, projective variety, algebraic variety, Calabi-Yau, Fano, sheaf, vector bundle, birational, abelian variety, toric, Hodge, line bundle",
  Algebra:
    "Lie algebra, Hopf algebra, representation theory, finite group, commutative ring, irreducible representation, quantum group, associative algebra, subalgebra, quiver, monoid, semigroup, Noetherian, group theory, universal algebra, algebraic structure, vertex algebra",
  "Category theory and homotopy":
    "category theory, functor, monoidal, homotopy, groupoid, operad, monad, topos, K-theory, colimit, algebraic topology, morphism",
  "Geometry and topology":
    "Riemannian manifold, Ricci, scalar curvature, mean curvature, Kähler, symplectic manifold, knot, 3-manifold, differential geometry, minimal surface, mapping class group, submanifold, Floer, sectional curvature, convex body",
  "Combinatorics and graph theory":
    "combinatorics, graph theory, bijection, bijective, generating function, connected graph, regular graph, clique, simple graph, chromatic number, hypergraph, matroid, Ramsey, planar graph, bipartite graph, Turán, Erdős, poset, induced subgraph, Cayley graph, spanning tree, maximum degree",
  "Mathematical analysis":
    "Banach, holomorphic, C*-algebra, Hardy space, Sobolev space, harmonic analysis, self-adjoint, Schrödinger operator, bounded operator, analytic function, orthogonal polynomial, meromorphic, von Neumann algebra, unit disk, spectral theory, Lebesgue",
  "Differential equations":
    "partial differential equation, PDE, well-posedness, weak solution, Cauchy problem, blow-up, elliptic equation, parabolic equation, boundary value problem, wave equation, ordinary differential equation, global existence, reaction-diffusion",
  "Probability and stochastic processes":
    "stochastic process, Brownian motion, random walk, martingale, stochastic differential equation, large deviation, central limit theorem, Markov process, random matrix, Lévy process, branching process, rough path, random graph",
  "Numerical methods":
    "finite element, numerical method, numerical scheme, Galerkin, preconditioner, finite difference, finite volume, boundary element, numerical analysis, multigrid, Krylov, quadrature, Runge-Kutta, numerical linear algebra, integral equation",
  Optimisation:
    "convex optimization, optimization problem, multi-objective optimization, nonconvex, integer programming, linear programming, stochastic gradient descent, combinatorial optimization, stochastic optimization, semidefinite, mixed-integer, first-order method, robust optimization, bilevel, Bayesian optimization, optimization algorithm",
  "Logic and theorem proving":
    "theorem proving, theorem prover, proof assistant, Lean 4, Coq, Rocq, Isabelle, first-order logic, modal logic, set theory, model theory, sequent calculus, proof theory, automated reasoning, SAT solver, equational, intuitionistic, axiomatization, mathlib",

  // Statistics
  "Bayesian inference":
    "Bayesian inference, Bayesian, posterior distribution, Markov chain Monte Carlo, MCMC, variational inference, Gaussian process, prior distribution, Gibbs sampler, simulation-based inference",
  "Causal inference":
    "causal inference, treatment effect, causal effect, confounding, confounder, propensity score, instrumental variable, mediation analysis, potential outcome, doubly robust, causal discovery, difference-in-differences",
  "Statistical estimation and testing":
    "estimator, hypothesis testing, test statistic, asymptotic normality, minimax, nonparametric, confidence interval coverage, false discovery rate, lasso, maximum likelihood, p-value, goodness-of-fit",
  "Multivariate and latent variable models":
    "factor analysis, factor model, principal component analysis, latent variable model, structural equation, item response, psychometric, covariance matrix, mixture model, dimension reduction, factor loading, latent class, multivariate data, functional data",
  "Time series and forecasting":
    "time series, time series forecasting, change point, ARIMA, GARCH, vector autoregression, vector autoregressive, probabilistic forecasting, Kalman filter",
  "Uncertainty quantification":
    "uncertainty quantification, conformal prediction, conformal inference, prediction interval, prediction set, uncertainty estimation, epistemic uncertainty, aleatoric, global sensitivity analysis, polynomial chaos, coverage guarantee",
  "Spatial statistics":
    "spatial statistics, spatial data, spatio-temporal data, kriging, geostatistical, point process, spatial dependence, spatial autocorrelation, spatial analysis, point pattern, random field, areal",

  // Machine learning, language, vision and robotics
  "Neural networks":
    "neural network, deep neural network, neural architecture, backpropagation, hidden layer, activation function, ReLU, multilayer perceptron, artificial neural network, recurrent neural network, convolutional neural network, neural network training, knowledge distillation, continual learning",
  "Classification and data mining":
    "random forest, support vector machine, decision tree, gradient boosting, XGBoost, feature selection, clustering algorithm, k-means, anomaly detection, tabular data, data mining, class imbalance, supervised classification, classifier, active learning",
  "Reinforcement learning":
    "reinforcement learning, Markov decision process, policy gradient, Q-learning, bandit, actor-critic, reward function, policy optimization, regret bound",
  "Generative models":
    "diffusion model, generative model, flow matching, generative adversarial network, text-to-image, image generation, video generation, variational autoencoder, normalizing flow, diffusion transformer",
  "Graph learning":
    "graph neural network, GNN, knowledge graph, link prediction, node classification, graph convolutional, graph learning, graph embedding",
  "Evolutionary computation":
    "evolutionary algorithm, genetic algorithm, genetic programming, metaheuristic, particle swarm, evolutionary computation, differential evolution, evolution strategy, neuroevolution, quality-diversity",
  "Trustworthy machine learning":
    "adversarial attack, adversarial example, adversarial robustness, jailbreak, backdoor, explainable AI, XAI, mechanistic interpretability, unlearning, algorithmic fairness, AI safety, safety alignment, prompt injection, feature attribution",
  "Large language models":
    "large language model, LLM, chain-of-thought, in-context learning, instruction tuning, ChatGPT",
  "Natural language processing":
    "natural language processing, NLP, machine translation, named entity recognition, sentiment analysis, text classification, multilingual, cross-lingual, linguistic, syntactic, information extraction, relation extraction, low-resource language, word embedding, text mining, text summarization",
  "Speech and audio": "speech, audio, speech recognition, text-to-speech, speaker, music, ASR, musical",
  "Information retrieval and the web":
    "information retrieval, recommender system, recommender, search engine, retrieval-augmented, dense retrieval, collaborative filtering, reranking, web page, web search, sequential recommendation, website, crawling",
  "Computer vision":
    "computer vision, object detection, semantic segmentation, image classification, vision-language, image segmentation, vision transformer, action recognition, video understanding, image restoration, image processing, pose estimation, ImageNet, face recognition, depth estimation",
  "Graphics and 3D geometry":
    "computer graphics, Gaussian splatting, 3D reconstruction, point cloud, view synthesis, radiance field, animation, 3D shape, triangle mesh, geometry processing, computational geometry, Voronoi, tessellation, Delaunay, ray tracing, 3D scene",
  Robotics:
    "robot, robotic, motion planning, humanoid, SLAM, grasping, quadrotor, quadruped, teleoperation, vision-language-action",
  "Transport and vehicles":
    "autonomous driving, autonomous vehicle, traffic flow, road network, transportation system, transportation network, public transport, urban mobility, pedestrian, traffic congestion, automated vehicle, railway, vehicle routing",

  // Computing
  "Programming languages and type theory":
    "programming language, type system, type theory, compiler, lambda calculus, dependent type, dependently typed, operational semantics, functional programming, type checking, type inference, metaprogramming, Haskell, OCaml, Agda, denotational, compilation",
  "Formal methods and automata":
    "model checking, formal verification, automaton, temporal logic, regular language, formal method, program verification, Petri net, bisimulation, separation logic, abstract interpretation, context-free, decidable",
  "Algorithms and complexity":
    "approximation algorithm, polynomial time, NP-hard, NP-complete, data structure, parameterized complexity, approximation ratio, competitive ratio, online algorithm, randomized algorithm, complexity class, query complexity, circuit complexity",
  "Software engineering":
    "software engineering, software development, code generation, software testing, code review, developer, bug, program repair, unit test, version control, continuous integration, pull request, software system",
  "Parallel and distributed computing":
    "high-performance computing, HPC, distributed system, cloud computing, serverless, Kubernetes, supercomputer, MPI, CUDA, operating system, microservice, load balancing, data center, exascale, Linux",
  "Computer hardware":
    "FPGA, RISC-V, DRAM, hardware accelerator, microarchitecture, in-memory computing, ASIC, Verilog, RTL, chiplet, SRAM, CMOS, compute-in-memory, hardware design, integrated circuit",
  Databases:
    "database system, SQL, query optimization, query processing, relational database, DBMS, data management, data lake, SPARQL, RDF, entity resolution, record linkage, data integration, graph database, vector database, semantic web",
  "Networks and the Internet of Things":
    "Internet of Things, IoT, sensor network, edge computing, network traffic, packet, TCP, routing protocol, software-defined, network slicing, O-RAN, congestion control, LoRa, smart home",
  "Security and privacy":
    "cybersecurity, cryptographic, cryptography, encryption, malware, intrusion detection, differential privacy, privacy-preserving, attacker, authentication, side-channel, phishing, cyberattack, federated learning",
  Blockchains:
    "blockchain, cryptocurrency, Bitcoin, Ethereum, smart contract, decentralized finance, DeFi, proof-of-work, proof-of-stake, stablecoin, on-chain, consensus protocol",
  "Human-computer interaction":
    "human-computer interaction, HCI, user experience, user study, user interface design, virtual reality, augmented reality, usability, interaction design, human-AI, co-design workshop, design implication, semi-structured interview, CSCW, mixed reality, visual analytics, data visualization",

  // Engineering
  "Control systems":
    "model predictive control, control system, controller, optimal control, feedback control, control barrier function, control law, Lyapunov function, system identification, adaptive control, control theory",
  "Energy systems":
    "power system, power grid, renewable energy, electricity, energy system, microgrid, energy storage, power flow, wind power, decarbonization, demand response, smart grid, wind farm, energy transition",
  "Power electronics and machines":
    "power electronics, inverter, power converter, grid-forming, electric motor, synchronous motor, induction motor, synchronous machine, electric machine, DC-DC, electric drive, motor drive, voltage source, PMSM",
  "Wireless communication":
    "wireless communication, MIMO, beamforming, antenna, 6G, OFDM, channel estimation, base station, reconfigurable intelligent surface, millimeter wave, fading, spectral efficiency",
  "Signal processing":
    "signal processing, compressed sensing, compressive sensing, radar, direction of arrival, time-frequency, wavelet, adaptive filter, sparse recovery, phase retrieval, signal reconstruction, Cramér-Rao",
  "Information and coding theory":
    "information theory, coding theory, linear code, error-correcting code, channel capacity, rate-distortion, LDPC, Reed-Solomon, cyclic code, polar code, codeword, source coding",

  // Economics and society
  Finance:
    "portfolio optimization, portfolio selection, portfolio management, finance, financial, stock market, financial market, asset pricing, option pricing, trading, investor, hedging, order book, implied volatility, credit risk, stock return, arbitrage, insurance",
  Economics:
    "macroeconomic, monetary policy, labor market, wage, GDP, economic growth, unemployment, tariff, income inequality, tax, economy, employment, firm-level, fiscal, economist",
  "Game theory and markets":
    "game theory, Nash equilibrium, mechanism design, auction, game-theoretic, social choice, fair division, voting rule, bidder, stable matching, envy-free, Stackelberg, incentive compatible, prisoner's dilemma, seller",
  "Network science":
    "complex network, network science, community detection, social network, centrality, degree distribution, temporal network, opinion dynamics, multiplex network, scale-free, real-world network, stochastic block model",
  "Politics and media":
    "social media, misinformation, disinformation, political, election, Twitter, Reddit, content moderation, hate speech, fake news, democracy, partisan, public opinion",
  "Technology, law and ethics":
    "AI governance, governance, ethics, ethical, legal, AI Act, accountability, responsible AI, sociotechnical, GDPR, copyright, human rights",
  Education:
    "education, educational, classroom, curriculum design, pedagogical, undergraduate, educator, instructor, tutoring, student learning, learning analytics, pedagogy",
  "Scholarly publishing and metascience":
    "bibliometric, scientometric, scholarly, peer review, open access, open science, citation count, citation network, authorship, scientific publication, preprint, research assessment, OpenAlex, digital library, scientific publishing, science of science",
  "History, philosophy and heritage":
    "philosophy, philosophical, philosopher, history of science, history of mathematics, archaeology, archaeological, cultural heritage, digital humanities, historian, metaphysics, epistemology, nineteenth century, twentieth century, ancient, medieval",
};

export const SCIENCE_TOPICS: readonly AnchoredTopic[] = Object.entries(ANCHORS).map(([name, anchors]) => ({
  name,
  anchors: anchors.split(", "),
}));
