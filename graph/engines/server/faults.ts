import {
  APIConnectionError,
  APIError,
  ContentFilterFinishReasonError,
  LengthFinishReasonError,
} from 'openai/error';
import { UserError } from '../../domain/errors.ts';
import { cutOff, malformed, PassingFault, tooLong } from '../faults.ts';

interface Call {
  host: string;
  /** Null while listing the models. */
  model: string | null;
  key: string | null;
}

const MAX_WAIT_SECONDS = 60;
const DEFAULT_RATE_WAIT_SECONDS = 10;
const MAX_DETAIL_LENGTH = 200;

export function refused(model: string): UserError {
  return new UserError({
    en: `${model} refused to answer, or a content filter stopped it. Use another model or another engine.`,
    es: `${model} se ha negado a responder, o lo ha impedido un filtro de contenido. Usa otro modelo u otro motor.`,
  });
}

export function timedOut(host: string, seconds: number): PassingFault {
  return new PassingFault({
    en: `${host} did not answer within ${seconds} s. Retry, or allow it longer in Settings, under Engines.`,
    es: `${host} no ha respondido en ${seconds} s. Reinténtalo o dale más tiempo en Ajustes, en Motores.`,
  });
}

/** The original error is dropped, never logged: a server may echo the key in it. */
export function explain(error: Error, call: Call): UserError {
  const { host } = call;
  const model = call.model ?? host;
  if (error instanceof UserError) return error;
  if (error instanceof LengthFinishReasonError) return cutOff(model);
  if (error instanceof ContentFilterFinishReasonError) return refused(model);
  if (error.name === 'ContextOverflowError') return tooLong(model);
  // A connection that drops while the body is being read is a `TypeError` with the socket's error as its cause.
  if (error instanceof APIConnectionError || (error instanceof TypeError && error.cause)) {
    return new PassingFault({
      en: `${host} could not be reached, or the connection dropped. Check the network and that the server is running, then retry.`,
      es: `No se ha podido conectar con ${host}, o se ha cortado la conexión. Comprueba la red y que el servidor esté en marcha, y reinténtalo.`,
    });
  }
  return error instanceof APIError ? explainStatus(error, call) : malformed(model);
}

function explainStatus(
  { status = 0, code, type, message, headers }: APIError,
  { host, model, key }: Call,
): UserError {
  const detail = (key ? message.replaceAll(key, '…') : message).slice(0, MAX_DETAIL_LENGTH);
  if (status === 401) {
    return new UserError({
      en: `${host} did not accept the key. Enter a valid one in Settings, under Engines.`,
      es: `${host} no ha aceptado la clave. Introduce una válida en Ajustes, en Motores.`,
    });
  }
  if (model && (status === 404 || status === 410 || code === 'model_not_found')) {
    return new UserError({
      en: `${host} has no model ${model}: it may have been retired, or the address may be wrong. Test the connection in Settings, under Engines, and choose a model that it lists.`,
      es: `${host} no tiene el modelo ${model}: puede que se haya retirado o que la dirección esté mal. Prueba la conexión en Ajustes, en Motores, y elige un modelo de su lista.`,
    });
  }
  if (code === 'insufficient_quota') {
    return new UserError({
      en: `The account at ${host} has no credit left. Add some, or use another engine.`,
      es: `La cuenta de ${host} se ha quedado sin saldo. Recárgala o usa otro motor.`,
    });
  }
  if (code === 'content_filter') return refused(model ?? host);
  if (type === 'exceed_context_size_error') return tooLong(model ?? host);
  if (status === 429) return rateLimited(host, headers?.get('retry-after'));
  if (status >= 500 || status === 408) {
    return new PassingFault({
      en: `${host} has a fault (${detail}). Retry in a while, or use another engine.`,
      es: `${host} tiene un fallo (${detail}). Reinténtalo más tarde o usa otro motor.`,
    });
  }
  return new UserError({
    en: `${host} turned the request down (${detail}). Check the address, the key and the model in Settings, under Engines.`,
    es: `${host} ha rechazado la petición (${detail}). Revisa la dirección, la clave y el modelo en Ajustes, en Motores.`,
  });
}

function rateLimited(host: string, retryAfter?: string | null): UserError {
  const asked = Number.parseFloat(retryAfter ?? '');
  const seconds = asked >= 0 ? asked : DEFAULT_RATE_WAIT_SECONDS;
  const text = {
    en: `${host} is limiting how often it can be asked. Wait a few minutes and retry, or use another engine.`,
    es: `${host} está limitando el número de peticiones. Espera unos minutos y reinténtalo, o usa otro motor.`,
  };
  return seconds > MAX_WAIT_SECONDS ? new UserError(text) : new PassingFault(text, seconds * 1000);
}
