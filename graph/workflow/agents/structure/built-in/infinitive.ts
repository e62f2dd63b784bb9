const IRREGULAR: Partial<Record<string, string>> = {
  abra: 'abrir',
  añada: 'añadir',
  aprenda: 'aprender',
  apruebe: 'aprobar',
  cierre: 'cerrar',
  coja: 'coger',
  cuente: 'contar',
  devuelva: 'devolver',
  diga: 'decir',
  elija: 'elegir',
  emita: 'emitir',
  encuentre: 'encontrar',
  envíe: 'enviar',
  escoja: 'escoger',
  escriba: 'escribir',
  haga: 'hacer',
  imprima: 'imprimir',
  inscriba: 'inscribir',
  lea: 'leer',
  meta: 'meter',
  muestre: 'mostrar',
  mueva: 'mover',
  pida: 'pedir',
  ponga: 'poner',
  reciba: 'recibir',
  recoja: 'recoger',
  recuerde: 'recordar',
  renueve: 'renovar',
  sepa: 'saber',
  siga: 'seguir',
  suba: 'subir',
  vea: 'ver',
  venda: 'vender',
};
const REGULAR: [RegExp, string][] = [
  [/(?<=[aei]r)á$/, ''],
  [/(?<=...ar)a$/, ''],
  [/que$/, 'car'],
  [/gue$/, 'gar'],
  [/ce$/, 'zar'],
  [/(?<=...)e$/, 'ar'],
];
/** These say nothing by themselves: "que quede claro". */
const EMPTY = /^(?:qued|est|dej|lleg|pas|sal|hab|pod|ten|deb|tra[ei]|[^i]*(?:ie|ue)..)/;

/** A title's form of a Spanish verb in the subjunctive or the future: "suban" and "subirán" give "subir". */
export function infinitiveOf(verb: string): string | null {
  const singular = verb.toLowerCase().replace(/n$/, '');
  const rule = EMPTY.test(singular) ? undefined : REGULAR.find(([ending]) => ending.test(singular));
  return IRREGULAR[singular] ?? (rule ? singular.replace(...rule) : null);
}
