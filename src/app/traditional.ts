import 'virtual:fonts-traditional.css';
import conversion from 'virtual:traditional';
import { traditionalBy } from '../ui/language/traditional';

export const traditional = traditionalBy(conversion);
