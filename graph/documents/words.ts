import type { Localised } from '../domain/language.ts';

const en = {
  proposal: 'Proposal',
  draft: 'DRAFT: not an offer',
  sample: 'SAMPLE: the firm, the client and the figures are invented',
  preparedFor: 'Prepared for',
  preparedBy: 'Prepared by',
  number: 'Number',
  date: 'Date',
  validUntil: 'Valid until',
  theClient: 'the client',
  theSupplier: 'the supplier',
  toBeConfirmed: 'to be confirmed',
  toBeEstimated: 'To be estimated',
  incomplete: 'Incomplete',
  onRequest: 'On request',

  fixedPrice: 'Fixed price',
  estimatedPrice: 'Estimated price',
  beforeTaxes: 'before taxes',
  duration: 'Duration',
  effort: 'Effort',
  scope: 'Scope',
  weeks: (count: number) => (count === 1 ? '1 week' : `${count} weeks`),
  deliverables: (count: number) => (count === 1 ? '1 deliverable' : `${count} deliverables`),
  options: (count: number) => (count === 1 ? 'and 1 option' : `and ${count} options`),
  team: (people: string) => (people === '1' ? 'with 1 person' : `with a team of ${people}`),
  otherAreas: (count: number) => `${count} other areas`,
  theTasksBelow: 'the deliverables listed below',

  deliverable: 'Deliverable',
  hours: 'Hours',
  generalWork: 'General work',
  projectManagement: 'Project management',
  acrossTheProject: 'Across the project',
  otherCharge: 'Other charge',
  option: 'Option',
  optionsLead: 'These can be added to the order. They are not in the total or the timeline.',
  deferred: (title: string) => `${title} (left for a later phase)`,

  phase: 'Phase',
  weeksTitle: 'Weeks',
  weekMark: 'W',
  timelineFromSigning: (weeks: string, team: string) =>
    `The work is planned to take ${weeks} from the agreed start, ${team}.`,
  timelineFromDate: (weeks: string, team: string, start: string, end: string) =>
    `The work is planned to take ${weeks}, from ${start} to ${end}, ${team}.`,

  item: 'Item',
  rate: 'Hourly rate',
  amount: 'Amount',
  priceBeforeTaxes: 'Price before taxes',
  subtotal: 'Subtotal',
  discount: 'Discount',
  net: 'Before taxes',
  vat: 'VAT',
  withholding: 'Withholding',
  total: 'Total',
  estimatedTotal: 'Estimated total',
  fixedLead: 'The price is fixed for the scope in this proposal.',
  timeLead:
    'Work is billed for the hours spent, at the rates below. The total is an estimate, not a fixed price.',
  noPrice: 'This document holds no price. It will be quoted separately.',
  noPriceYet:
    'Part of the scope has not been estimated yet, so the total is incomplete and no price is given.',
  taxesApart: 'Prices do not include any taxes that may apply.',
  recurring: 'Recurring charges, not in the total',
  every: { month: 'a month', year: 'a year' },

  payment: 'Payment',
  share: 'Share',
  due: { signing: 'On signing', midpoint: 'Halfway through', delivery: 'On delivery' },
  billedMonthly: 'The hours spent are invoiced at the end of each month.',

  accept: (reference: string) =>
    `By signing, both parties accept proposal ${reference} as it is set out in this document.`,
  forClient: 'For the client',
  forSupplier: 'For the supplier',
  blanks: ['Signature', 'Name and position', 'Date'],
};

export type Words = typeof en;

const es: Words = {
  proposal: 'Propuesta',
  draft: 'BORRADOR: no es una oferta',
  sample: 'EJEMPLO: la empresa, el cliente y las cifras son inventados',
  preparedFor: 'Preparada para',
  preparedBy: 'Preparada por',
  number: 'Número',
  date: 'Fecha',
  validUntil: 'Válida hasta',
  theClient: 'su empresa',
  theSupplier: 'nuestra empresa',
  toBeConfirmed: 'por confirmar',
  toBeEstimated: 'Por estimar',
  incomplete: 'Incompleto',
  onRequest: 'A consultar',

  fixedPrice: 'Precio cerrado',
  estimatedPrice: 'Precio estimado',
  beforeTaxes: 'antes de impuestos',
  duration: 'Duración',
  effort: 'Esfuerzo',
  scope: 'Alcance',
  weeks: (count) => (count === 1 ? '1 semana' : `${count} semanas`),
  deliverables: (count) => (count === 1 ? '1 entregable' : `${count} entregables`),
  options: (count) => (count === 1 ? 'y 1 opción' : `y ${count} opciones`),
  team: (people) => (people === '1' ? 'con 1 persona' : `con un equipo de ${people} personas`),
  otherAreas: (count) => `otras ${count} áreas`,
  theTasksBelow: 'los entregables que se detallan a continuación',

  deliverable: 'Entregable',
  hours: 'Horas',
  generalWork: 'Trabajo general',
  projectManagement: 'Gestión del proyecto',
  acrossTheProject: 'Durante todo el proyecto',
  otherCharge: 'Otro cargo',
  option: 'Opción',
  optionsLead: 'Pueden añadirse al pedido. No están incluidas en el total ni en el calendario.',
  deferred: (title) => `${title} (se deja para una fase posterior)`,

  phase: 'Fase',
  weeksTitle: 'Semanas',
  weekMark: 'S',
  timelineFromSigning: (weeks, team) =>
    `La duración prevista es de ${weeks} desde el inicio acordado, ${team}.`,
  timelineFromDate: (weeks, team, start, end) =>
    `La duración prevista es de ${weeks}, del ${start} al ${end}, ${team}.`,

  item: 'Concepto',
  rate: 'Tarifa por hora',
  amount: 'Importe',
  priceBeforeTaxes: 'Precio sin impuestos',
  subtotal: 'Subtotal',
  discount: 'Descuento',
  net: 'Base imponible',
  vat: 'IVA',
  withholding: 'Retención',
  total: 'Total',
  estimatedTotal: 'Total estimado',
  fixedLead: 'El precio es cerrado para el alcance de esta propuesta.',
  timeLead:
    'Se facturan las horas dedicadas, con estas tarifas. El total es una estimación, no un precio cerrado.',
  noPrice: 'Este documento no incluye precio. Se presupuestará por separado.',
  noPriceYet: 'Parte del alcance aún no está estimada, así que el total está incompleto y no se da precio.',
  taxesApart: 'Los precios no incluyen los impuestos que puedan corresponder.',
  recurring: 'Cargos periódicos, no incluidos en el total',
  every: { month: 'al mes', year: 'al año' },

  payment: 'Pago',
  share: 'Parte',
  due: { signing: 'A la firma', midpoint: 'A mitad del proyecto', delivery: 'A la entrega' },
  billedMonthly: 'Las horas dedicadas se facturan al final de cada mes.',

  accept: (reference) =>
    `Con su firma, ambas partes aceptan la propuesta ${reference} en los términos de este documento.`,
  forClient: 'Por el cliente',
  forSupplier: 'Por el proveedor',
  blanks: ['Firma', 'Nombre y cargo', 'Fecha'],
};

export const WORDS: Localised<Words> = { en, es };
