# Fictional sectors and companies for the demo.
sectors:
  - name: Energy
    ticker: DEMO-NRG
    keywords: [fuel producers]
    companies:
      - {ticker: BRNQ, name: Brindlequay Petroleum, aliases: [Brindlequay]}
      - {ticker: OSTV, name: Ostravane Gas, aliases: [Ostravane]}
      - {ticker: KELM, name: Kelmarrow Drilling, aliases: [Kelmarrow]}
      - {ticker: TUVR, name: Tuvrell Pipelines, aliases: [Tuvrell]}
  - name: Technology
    ticker: DEMO-TEC
    keywords: [chip designers]
    companies:
      - {ticker: QUIL, name: Quillonix Systems, aliases: [Quillonix]}
      - {ticker: VEXM, name: Vexmoor Devices, aliases: [Vexmoor]}
      - {ticker: NIMQ, name: Nimbraq Software, aliases: [Nimbraq]}
      - {ticker: ZORV, name: Zorvatine Robotics, aliases: [Zorvatine]}
  - name: Financials
    ticker: DEMO-FIN
    keywords: [regional lenders]
    companies:
      - {ticker: HALW, name: Halworthen Bank, aliases: [Halworthen]}
      - {ticker: PEMQ, name: Pemberquist Capital, aliases: [Pemberquist]}
      - {ticker: DRUV, name: Druvane Insurance, aliases: [Druvane]}
      - {ticker: LARX, name: Larxfield Payments, aliases: [Larxfield]}
